<?xml version="1.0" encoding="UTF-8"?>
<obpipe version="1" name="literature.txt">
<text sha256="ea5b42df27570347107a1bc0306c3f109d77a126be5132edfd7bd47d99f6690a">The Keeper of the Late Clock

The town clock, which had been eleven minutes slow for forty years, suited everybody. The trains waited for it, and the school forgave it. Its keeper, a narrow woman in a wide coat, climbed the tower every Friday and wound it with both hands.

One autumn a surveyor arrived, carrying a brass watch in a velvet box. He looked at the tower, and he looked at his watch; then he wrote something down. "Your clock is wrong, and I have come to correct it," he said.

The keeper, who had outlasted three surveyors already, offered him tea. She hoped that the fog would thicken and that he would miss the stairs. Although the fog did its best, he reached the top before noon.

Nobody who heard the bell that day has forgotten it. The baker drew out pale loaves, the bride reached an empty church, and the surveyor missed his train. He stayed for supper because the next one did not leave until spring.
</text>
<layer name="Block">
  <maker stage="tokeniser" digest="1c02281f2c893fec">
    <settings>{"name": "tokeniser", "settings": {}, "files": [{"file": "abbreviations.txt", "sha256": "2d85d4effec02cc7b86e5308a67ffcb1bccae4433bc1f6e98ffe43feb3b1de58"}, {"file": "abbreviations-closing.txt", "sha256": "6f0105bb937dd889aa87498eea875d8906651b14f6ef8f89ba8bc6cec9e5212b"}, {"file": "abbreviations-leading.txt", "sha256": "daf1f3c12b860e1843ac94bdba0d0f1f11d1c2570fb90805ae6c7b6f61e6eee9"}, {"file": "abbreviations-numbering.txt", "sha256": "74d499cdba98c1fee751ce05af2f04f762ad61c4fdd8c2920ae77af8983f7482"}, {"file": "calendar-names.txt", "sha256": "01111cca5d4b86c99f3122611839a0ab8354fd3796ebbb097baf8d9cbe2e4fd4"}, {"file": "lettered-nouns.txt", "sha256": "c2d7214bcc498a35b63c302420438a4d5cac2e2a4e685bff6dc081ebb8765c27"}, {"file": "sentence-openers.txt", "sha256": "4bd64853cb43edbd7264588982d8fd4c95e3024c6aa9e22ff9e3ac82e1af111d"}, {"file": "speech-tags.txt", "sha256": "6cd129c25fdcc1dfe8e330cd8a0cea83b7fd85a258b73201fcd336400f5e94b8"}, {"file": "unfinished.txt", "sha256": "fb75aa84be679e8024c6ac11fceabcdbc81a08b06bfa46c0054ab9784dd46117"}], "version": "0.1.0", "by_line": false}</settings>
  </maker>
  <column name="kind" type="string"/>
  <a start="0" end="28" kind="heading">The Keeper of the Late Clock</a>
  <a start="30" end="272" kind="paragraph">The town clock, which ha ... ound it with both hands.</a>
  <a start="274" end="489" kind="paragraph">One autumn a surveyor ar ... to correct it," he said.</a>
  <a start="491" end="697" kind="paragraph">The keeper, who had outl ... hed the top before noon.</a>
  <a start="699" end="923" kind="paragraph">Nobody who heard the bel ...  not leave until spring.</a>
</layer>
<layer name="Chunk">
  <maker stage="chunker" digest="e3b0c44298fc1c14">
    <settings>{"name": "chunker", "settings": {"triggers": ["CEV", "SSEV", "whom", "whose"]}, "files": [{"file": "calendar-names.txt", "sha256": "01111cca5d4b86c99f3122611839a0ab8354fd3796ebbb097baf8d9cbe2e4fd4"}, {"file": "clause-takers.txt", "sha256": "9766cba5c6ef375994fd622098b7b40f1f4e0de82bce12d579c4b67cbe075bd1"}, {"file": "content-nouns.txt", "sha256": "7e9ab57fd8904dbb70fd6c6a7ca418fdbf907d3185b8676ce1ac60a568af2693"}, {"file": "effect-verbs.txt", "sha256": "b12d745896175ba8a6cdc75b1d32a46a9fa957e5865c73d7c02a7b637fbaeec3"}, {"file": "group-nouns.txt", "sha256": "f7c13f5e78cfcc14ed198edfcc3a0d1a0e4a55be0ebea447f93c6839744ccd6b"}, {"file": "measure-nouns.txt", "sha256": "861e2c4858fa4404da47311d390ac1874ea2acd64f678312bfe4cba1cf96dace"}, {"file": "person-nouns.txt", "sha256": "08846d8b7f9e0ad4eca242217e7a2effdc57c59ce8d406f517e4b5e6cbc2708e"}, {"file": "reporting-verbs.txt", "sha256": "320cb908b9088cc7c41f7274f9798b22e8f638b8aa717162c7ea15d0f66f8797"}, {"file": "speech-verbs.txt", "sha256": "2604e3a538cce6312b178000fadfe421563e106445337bc2caa06760d63f985d"}, {"file": "time-nouns.txt", "sha256": "3bf0cefa0aab4b2e26889db13a95d1b7293e74d68d48aa71592c827defec3690"}], "version": "0.1.0", "by_line": false}</settings>
    <input layer="Parse" digest="7d1c16cf40712ba0"/>
    <input layer="Pos" digest="c27166efc095d494"/>
    <input layer="Sentence" digest="f8a4624e44f90531"/>
    <input layer="Sign" digest="a14b79b85a06fe11"/>
    <input layer="Token" digest="0e4717563db069b1"/>
  </maker>
  <column name="label" type="string"/>
  <column name="role" type="string"/>
  <column name="confidence" type="string"/>
</layer>
<layer name="Gap">
  <maker stage="parser" digest="e3b0c44298fc1c14">
    <settings>{"name": "parser", "settings": {"model": "parser.onnx", "skip_simple": true}, "files": [{"file": "parser.onnx", "sha256": "2521237af496b289f3a767b196a7b65c02387a10b6beafb7f8b88034bfbda797"}, {"file": "grammar.txt", "sha256": "3776ae437c3427262ad8bf759393137fc564c847d9ffae6f94c0e5dae98c186f"}], "version": "0.1.0", "by_line": false}</settings>
    <input layer="Sentence" digest="f8a4624e44f90531"/>
    <input layer="Token" digest="0e4717563db069b1"/>
  </maker>
  <column name="confidence" type="string"/>
</layer>
<layer name="Parse">
  <maker stage="parser" digest="7d1c16cf40712ba0">
    <settings>{"name": "parser", "settings": {"model": "parser.onnx", "skip_simple": true}, "files": [{"file": "parser.onnx", "sha256": "2521237af496b289f3a767b196a7b65c02387a10b6beafb7f8b88034bfbda797"}, {"file": "grammar.txt", "sha256": "3776ae437c3427262ad8bf759393137fc564c847d9ffae6f94c0e5dae98c186f"}], "version": "0.1.0", "by_line": false}</settings>
    <input layer="Sentence" digest="f8a4624e44f90531"/>
    <input layer="Token" digest="0e4717563db069b1"/>
  </maker>
  <column name="label" type="string"/>
  <column name="role" type="string"/>
  <column name="confidence" type="json"/>
  <a start="30" end="115" label="S" confidence="0.998">The town clock, which ha ... years, suited everybody.</a>
  <a start="30" end="96" label="NP" role="SBJ" confidence="0.991">The town clock, which ha ... tes slow for forty years</a>
  <a start="30" end="44" label="NP" confidence="0.992">The town clock</a>
  <a start="46" end="96" label="SBAR" confidence="0.995">which had been eleven mi ... tes slow for forty years</a>
  <a start="46" end="51" label="WHNP" confidence="0.999">which</a>
  <a start="52" end="96" label="S" confidence="0.996">had been eleven minutes slow for forty years</a>
  <a start="52" end="96" label="VP" confidence="0.993">had been eleven minutes slow for forty years</a>
  <a start="56" end="96" label="VP" confidence="0.99">been eleven minutes slow for forty years</a>
  <a start="61" end="80" label="ADJP" role="PRD" confidence="0.783">eleven minutes slow</a>
  <a start="61" end="75" label="NP" confidence="0.631">eleven minutes</a>
  <a start="81" end="96" label="PP" role="TMP" confidence="0.978">for forty years</a>
  <a start="85" end="96" label="NP" confidence="0.96">forty years</a>
  <a start="98" end="114" label="VP" confidence="0.997">suited everybody</a>
  <a start="105" end="114" label="NP" confidence="0.993">everybody</a>
  <a start="116" end="168" label="S" confidence="0.998">The trains waited for it ... d the school forgave it.</a>
  <a start="116" end="140" label="S" confidence="0.991">The trains waited for it</a>
  <a start="116" end="126" label="NP" role="SBJ" confidence="0.998">The trains</a>
  <a start="127" end="140" label="VP" confidence="0.999">waited for it</a>
  <a start="134" end="140" label="PP" role="PRP" confidence="0.985">for it</a>
  <a start="138" end="140" label="NP" confidence="0.998">it</a>
  <a start="146" end="167" label="S" confidence="0.994">the school forgave it</a>
  <a start="146" end="156" label="NP" role="SBJ" confidence="0.997">the school</a>
  <a start="157" end="167" label="VP" confidence="0.999">forgave it</a>
  <a start="165" end="167" label="NP" confidence="0.997">it</a>
  <a start="169" end="272" label="S" confidence="0.987">Its keeper, a narrow wom ... ound it with both hands.</a>
  <a start="169" end="210" label="NP" role="SBJ" confidence="0.877">Its keeper, a narrow woman in a wide coat</a>
  <a start="169" end="179" label="NP" confidence="0.985">Its keeper</a>
  <a start="181" end="210" label="NP" confidence="0.944">a narrow woman in a wide coat</a>
  <a start="181" end="195" label="NP" confidence="0.945">a narrow woman</a>
  <a start="196" end="210" label="PP" confidence="0.982">in a wide coat</a>
  <a start="199" end="210" label="NP" confidence="0.992">a wide coat</a>
  <a start="212" end="271" label="VP" confidence="0.976">climbed the tower every  ... wound it with both hands</a>
  <a start="212" end="242" label="VP" confidence="0.958">climbed the tower every Friday</a>
  <a start="220" end="229" label="NP" confidence="0.996">the tower</a>
  <a start="230" end="242" label="NP" role="TMP" confidence="0.985">every Friday</a>
  <a start="247" end="271" label="VP" confidence="0.996">wound it with both hands</a>
  <a start="253" end="255" label="NP" confidence="0.995">it</a>
  <a start="256" end="271" label="PP" confidence="0.988">with both hands</a>
  <a start="261" end="271" label="NP" confidence="0.993">both hands</a>
  <a start="274" end="344" label="S" confidence="0.982">One autumn a surveyor ar ... s watch in a velvet box.</a>
  <a start="274" end="284" label="NP" role="TMP" confidence="0.865">One autumn</a>
  <a start="285" end="295" label="NP" role="SBJ" confidence="0.994">a surveyor</a>
  <a start="296" end="343" label="VP" confidence="0.994">arrived, carrying a brass watch in a velvet box</a>
  <a start="305" end="343" label="S" role="ADV" confidence="0.906">carrying a brass watch in a velvet box</a>
  <a start="305" end="343" label="VP" confidence="0.962">carrying a brass watch in a velvet box</a>
  <a start="314" end="327" label="NP" confidence="0.995">a brass watch</a>
  <a start="328" end="343" label="PP" role="LOC" confidence="0.987">in a velvet box</a>
  <a start="331" end="343" label="NP" confidence="0.997">a velvet box</a>
  <a start="345" end="426" label="S" confidence="0.995">He looked at the tower,  ... he wrote something down.</a>
  <a start="345" end="395" label="S" confidence="0.839">He looked at the tower,  ... d he looked at his watch</a>
  <a start="345" end="367" label="S" confidence="0.986">He looked at the tower</a>
  <a start="345" end="347" label="NP" role="SBJ" confidence="0.995">He</a>
  <a start="348" end="367" label="VP" confidence="0.986">looked at the tower</a>
  <a start="355" end="367" label="PP" confidence="0.982">at the tower</a>
  <a start="358" end="367" label="NP" confidence="0.995">the tower</a>
  <a start="373" end="395" label="S" confidence="0.973">he looked at his watch</a>
  <a start="373" end="375" label="NP" role="SBJ" confidence="0.995">he</a>
  <a start="376" end="395" label="VP" confidence="0.988">looked at his watch</a>
  <a start="383" end="395" label="PP" confidence="0.992">at his watch</a>
  <a start="386" end="395" label="NP" confidence="0.996">his watch</a>
  <a start="397" end="425" label="S" confidence="0.619">then he wrote something down</a>
  <a start="397" end="401" label="ADVP" role="TMP" confidence="0.928">then</a>
  <a start="402" end="404" label="NP" role="SBJ" confidence="0.994">he</a>
  <a start="405" end="425" label="VP" confidence="0.997">wrote something down</a>
  <a start="411" end="420" label="NP" confidence="0.996">something</a>
  <a start="421" end="425" label="PRT" confidence="0.851">down</a>
  <a start="427" end="489" label="S" confidence="0.996">"Your clock is wrong, an ... to correct it," he said.</a>
  <a start="428" end="478" label="S" role="TPC" confidence="0.82">Your clock is wrong, and ...  have come to correct it</a>
  <a start="428" end="447" label="S" confidence="0.944">Your clock is wrong</a>
  <a start="428" end="438" label="NP" role="SBJ" confidence="0.984">Your clock</a>
  <a start="439" end="447" label="VP" confidence="0.994">is wrong</a>
  <a start="442" end="447" label="ADJP" role="PRD" confidence="0.981">wrong</a>
  <a start="453" end="478" label="S" confidence="0.965">I have come to correct it</a>
  <a start="453" end="454" label="NP" role="SBJ" confidence="0.997">I</a>
  <a start="455" end="478" label="VP" confidence="0.983">have come to correct it</a>
  <a start="460" end="478" label="VP" confidence="0.988">come to correct it</a>
  <a start="465" end="478" label="S" role="PRP" confidence="0.985">to correct it</a>
  <a start="465" end="478" label="VP" confidence="0.985">to correct it</a>
  <a start="468" end="478" label="VP" confidence="0.993">correct it</a>
  <a start="476" end="478" label="NP" confidence="0.978">it</a>
  <a start="481" end="483" label="NP" role="SBJ" confidence="0.993">he</a>
  <a start="484" end="488" label="VP" confidence="0.991">said</a>
  <a start="491" end="562" label="S" confidence="0.999">The keeper, who had outl ... lready, offered him tea.</a>
  <a start="491" end="544" label="NP" role="SBJ" confidence="0.954">The keeper, who had outl ...  three surveyors already</a>
  <a start="491" end="501" label="NP" confidence="0.997">The keeper</a>
  <a start="503" end="544" label="SBAR" confidence="0.996">who had outlasted three surveyors already</a>
  <a start="503" end="506" label="WHNP" confidence="0.997">who</a>
  <a start="507" end="544" label="S" confidence="0.996">had outlasted three surveyors already</a>
  <a start="507" end="544" label="VP" confidence="0.996">had outlasted three surveyors already</a>
  <a start="511" end="544" label="VP" confidence="0.99">outlasted three surveyors already</a>
  <a start="521" end="536" label="NP" confidence="0.993">three surveyors</a>
  <a start="537" end="544" label="ADVP" role="TMP" confidence="0.986">already</a>
  <a start="546" end="561" label="VP" confidence="0.995">offered him tea</a>
  <a start="554" end="557" label="NP" confidence="0.985">him</a>
  <a start="558" end="561" label="NP" confidence="0.975">tea</a>
  <a start="563" end="634" label="S" confidence="1.0">She hoped that the fog w ... e would miss the stairs.</a>
  <a start="563" end="566" label="NP" role="SBJ" confidence="1.0">She</a>
  <a start="567" end="633" label="VP" confidence="0.995">hoped that the fog would ... he would miss the stairs</a>
  <a start="573" end="633" label="SBAR" confidence="0.993">that the fog would thick ... he would miss the stairs</a>
  <a start="573" end="599" label="SBAR" confidence="0.881">that the fog would thicken</a>
  <a start="578" end="599" label="S" confidence="0.997">the fog would thicken</a>
  <a start="578" end="585" label="NP" role="SBJ" confidence="0.998">the fog</a>
  <a start="586" end="599" label="VP" confidence="0.993">would thicken</a>
  <a start="592" end="599" label="VP" confidence="0.995">thicken</a>
  <a start="604" end="633" label="SBAR" confidence="0.994">that he would miss the stairs</a>
  <a start="609" end="633" label="S" confidence="0.998">he would miss the stairs</a>
  <a start="609" end="611" label="NP" role="SBJ" confidence="0.995">he</a>
  <a start="612" end="633" label="VP" confidence="1.0">would miss the stairs</a>
  <a start="618" end="633" label="VP" confidence="0.998">miss the stairs</a>
  <a start="623" end="633" label="NP" confidence="0.999">the stairs</a>
  <a start="635" end="697" label="S" confidence="0.989">Although the fog did its ... hed the top before noon.</a>
  <a start="635" end="664" label="SBAR" role="ADV" confidence="0.942">Although the fog did its best</a>
  <a start="644" end="664" label="S" confidence="0.978">the fog did its best</a>
  <a start="644" end="651" label="NP" role="SBJ" confidence="0.996">the fog</a>
  <a start="652" end="664" label="VP" confidence="0.989">did its best</a>
  <a start="656" end="664" label="NP" confidence="0.963">its best</a>
  <a start="666" end="668" label="NP" role="SBJ" confidence="0.999">he</a>
  <a start="669" end="696" label="VP" confidence="0.998">reached the top before noon</a>
  <a start="677" end="684" label="NP" confidence="0.994">the top</a>
  <a start="685" end="696" label="PP" role="TMP" confidence="0.986">before noon</a>
  <a start="692" end="696" label="NP" confidence="0.995">noon</a>
  <a start="699" end="751" label="S" confidence="0.998">Nobody who heard the bel ... at day has forgotten it.</a>
  <a start="699" end="733" label="NP" role="SBJ" confidence="0.916">Nobody who heard the bell that day</a>
  <a start="699" end="705" label="NP" confidence="0.983">Nobody</a>
  <a start="706" end="733" label="SBAR" confidence="0.974">who heard the bell that day</a>
  <a start="706" end="709" label="WHNP" confidence="0.988">who</a>
  <a start="710" end="733" label="S" confidence="0.977">heard the bell that day</a>
  <a start="710" end="733" label="VP" confidence="0.98">heard the bell that day</a>
  <a start="716" end="724" label="NP" confidence="0.993">the bell</a>
  <a start="725" end="733" label="NP" role="TMP" confidence="0.985">that day</a>
  <a start="734" end="750" label="VP" confidence="0.997">has forgotten it</a>
  <a start="738" end="750" label="VP" confidence="0.999">forgotten it</a>
  <a start="748" end="750" label="NP" confidence="0.999">it</a>
  <a start="752" end="853" label="S" confidence="0.98">The baker drew out pale  ... rveyor missed his train.</a>
  <a start="752" end="782" label="S" confidence="0.997">The baker drew out pale loaves</a>
  <a start="752" end="761" label="NP" role="SBJ" confidence="0.995">The baker</a>
  <a start="762" end="782" label="VP" confidence="0.998">drew out pale loaves</a>
  <a start="767" end="770" label="PRT" confidence="0.988">out</a>
  <a start="771" end="782" label="NP" confidence="0.984">pale loaves</a>
  <a start="784" end="817" label="S" confidence="0.988">the bride reached an empty church</a>
  <a start="784" end="793" label="NP" role="SBJ" confidence="0.997">the bride</a>
  <a start="794" end="817" label="VP" confidence="0.994">reached an empty church</a>
  <a start="802" end="817" label="NP" confidence="0.997">an empty church</a>
  <a start="823" end="852" label="S" confidence="0.991">the surveyor missed his train</a>
  <a start="823" end="835" label="NP" role="SBJ" confidence="0.993">the surveyor</a>
  <a start="836" end="852" label="VP" confidence="0.998">missed his train</a>
  <a start="843" end="852" label="NP" confidence="0.998">his train</a>
  <a start="854" end="923" label="S" confidence="1.0">He stayed for supper bec ...  not leave until spring.</a>
  <a start="854" end="856" label="NP" role="SBJ" confidence="0.999">He</a>
  <a start="857" end="922" label="VP" confidence="0.993">stayed for supper becaus ... d not leave until spring</a>
  <a start="864" end="874" label="PP" role="PRP" confidence="0.968">for supper</a>
  <a start="868" end="874" label="NP" confidence="0.989">supper</a>
  <a start="875" end="922" label="SBAR" role="PRP" confidence="0.991">because the next one did not leave until spring</a>
  <a start="883" end="922" label="S" confidence="0.997">the next one did not leave until spring</a>
  <a start="883" end="895" label="NP" role="SBJ" confidence="0.996">the next one</a>
  <a start="896" end="922" label="VP" confidence="0.996">did not leave until spring</a>
  <a start="904" end="922" label="VP" confidence="0.992">leave until spring</a>
  <a start="910" end="922" label="PP" role="TMP" confidence="0.974">until spring</a>
  <a start="916" end="922" label="NP" confidence="0.966">spring</a>
</layer>
<layer name="ParserTag">
  <maker stage="parser" digest="7303d24b84d5b8a8">
    <settings>{"name": "parser", "settings": {"model": "parser.onnx", "skip_simple": true}, "files": [{"file": "parser.onnx", "sha256": "2521237af496b289f3a767b196a7b65c02387a10b6beafb7f8b88034bfbda797"}, {"file": "grammar.txt", "sha256": "3776ae437c3427262ad8bf759393137fc564c847d9ffae6f94c0e5dae98c186f"}], "version": "0.1.0", "by_line": false}</settings>
    <input layer="Sentence" digest="f8a4624e44f90531"/>
    <input layer="Token" digest="0e4717563db069b1"/>
  </maker>
  <column name="tag" type="string"/>
  <a start="30" end="33" tag="DT">The</a>
  <a start="34" end="38" tag="NN">town</a>
  <a start="39" end="44" tag="NN">clock</a>
  <a start="44" end="45" tag=",">,</a>
  <a start="46" end="51" tag="WDT">which</a>
  <a start="52" end="55" tag="VBD">had</a>
  <a start="56" end="60" tag="VBN">been</a>
  <a start="61" end="67" tag="CD">eleven</a>
  <a start="68" end="75" tag="NNS">minutes</a>
  <a start="76" end="80" tag="JJ">slow</a>
  <a start="81" end="84" tag="IN">for</a>
  <a start="85" end="90" tag="CD">forty</a>
  <a start="91" end="96" tag="NNS">years</a>
  <a start="96" end="97" tag=",">,</a>
  <a start="98" end="104" tag="VBD">suited</a>
  <a start="105" end="114" tag="NN">everybody</a>
  <a start="114" end="115" tag=".">.</a>
  <a start="116" end="119" tag="DT">The</a>
  <a start="120" end="126" tag="NNS">trains</a>
  <a start="127" end="133" tag="VBD">waited</a>
  <a start="134" end="137" tag="IN">for</a>
  <a start="138" end="140" tag="PRP">it</a>
  <a start="140" end="141" tag=",">,</a>
  <a start="142" end="145" tag="CC">and</a>
  <a start="146" end="149" tag="DT">the</a>
  <a start="150" end="156" tag="NN">school</a>
  <a start="157" end="164" tag="VBD">forgave</a>
  <a start="165" end="167" tag="PRP">it</a>
  <a start="167" end="168" tag=".">.</a>
  <a start="169" end="172" tag="PRP$">Its</a>
  <a start="173" end="179" tag="NN">keeper</a>
  <a start="179" end="180" tag=",">,</a>
  <a start="181" end="182" tag="DT">a</a>
  <a start="183" end="189" tag="JJ">narrow</a>
  <a start="190" end="195" tag="NN">woman</a>
  <a start="196" end="198" tag="IN">in</a>
  <a start="199" end="200" tag="DT">a</a>
  <a start="201" end="205" tag="JJ">wide</a>
  <a start="206" end="210" tag="NN">coat</a>
  <a start="210" end="211" tag=",">,</a>
  <a start="212" end="219" tag="VBD">climbed</a>
  <a start="220" end="223" tag="DT">the</a>
  <a start="224" end="229" tag="NN">tower</a>
  <a start="230" end="235" tag="DT">every</a>
  <a start="236" end="242" tag="NNP">Friday</a>
  <a start="243" end="246" tag="CC">and</a>
  <a start="247" end="252" tag="VBD">wound</a>
  <a start="253" end="255" tag="PRP">it</a>
  <a start="256" end="260" tag="IN">with</a>
  <a start="261" end="265" tag="DT">both</a>
  <a start="266" end="271" tag="NNS">hands</a>
  <a start="271" end="272" tag=".">.</a>
  <a start="274" end="277" tag="CD">One</a>
  <a start="278" end="284" tag="NN">autumn</a>
  <a start="285" end="286" tag="DT">a</a>
  <a start="287" end="295" tag="NN">surveyor</a>
  <a start="296" end="303" tag="VBD">arrived</a>
  <a start="303" end="304" tag=",">,</a>
  <a start="305" end="313" tag="VBG">carrying</a>
  <a start="314" end="315" tag="DT">a</a>
  <a start="316" end="321" tag="NN">brass</a>
  <a start="322" end="327" tag="NN">watch</a>
  <a start="328" end="330" tag="IN">in</a>
  <a start="331" end="332" tag="DT">a</a>
  <a start="333" end="339" tag="NN">velvet</a>
  <a start="340" end="343" tag="NN">box</a>
  <a start="343" end="344" tag=".">.</a>
  <a start="345" end="347" tag="PRP">He</a>
  <a start="348" end="354" tag="VBD">looked</a>
  <a start="355" end="357" tag="IN">at</a>
  <a start="358" end="361" tag="DT">the</a>
  <a start="362" end="367" tag="NN">tower</a>
  <a start="367" end="368" tag=",">,</a>
  <a start="369" end="372" tag="CC">and</a>
  <a start="373" end="375" tag="PRP">he</a>
  <a start="376" end="382" tag="VBD">looked</a>
  <a start="383" end="385" tag="IN">at</a>
  <a start="386" end="389" tag="PRP$">his</a>
  <a start="390" end="395" tag="NN">watch</a>
  <a start="395" end="396" tag=":">;</a>
  <a start="397" end="401" tag="RB">then</a>
  <a start="402" end="404" tag="PRP">he</a>
  <a start="405" end="410" tag="VBD">wrote</a>
  <a start="411" end="420" tag="NN">something</a>
  <a start="421" end="425" tag="RP">down</a>
  <a start="425" end="426" tag=".">.</a>
  <a start="427" end="428" tag="``">"</a>
  <a start="428" end="432" tag="PRP$">Your</a>
  <a start="433" end="438" tag="NN">clock</a>
  <a start="439" end="441" tag="VBZ">is</a>
  <a start="442" end="447" tag="JJ">wrong</a>
  <a start="447" end="448" tag=",">,</a>
  <a start="449" end="452" tag="CC">and</a>
  <a start="453" end="454" tag="PRP">I</a>
  <a start="455" end="459" tag="VBP">have</a>
  <a start="460" end="464" tag="VBN">come</a>
  <a start="465" end="467" tag="TO">to</a>
  <a start="468" end="475" tag="VB">correct</a>
  <a start="476" end="478" tag="PRP">it</a>
  <a start="478" end="479" tag=",">,</a>
  <a start="479" end="480" tag="''">"</a>
  <a start="481" end="483" tag="PRP">he</a>
  <a start="484" end="488" tag="VBD">said</a>
  <a start="488" end="489" tag=".">.</a>
  <a start="491" end="494" tag="DT">The</a>
  <a start="495" end="501" tag="NN">keeper</a>
  <a start="501" end="502" tag=",">,</a>
  <a start="503" end="506" tag="WP">who</a>
  <a start="507" end="510" tag="VBD">had</a>
  <a start="511" end="520" tag="VBN">outlasted</a>
  <a start="521" end="526" tag="CD">three</a>
  <a start="527" end="536" tag="NNS">surveyors</a>
  <a start="537" end="544" tag="RB">already</a>
  <a start="544" end="545" tag=",">,</a>
  <a start="546" end="553" tag="VBD">offered</a>
  <a start="554" end="557" tag="PRP">him</a>
  <a start="558" end="561" tag="NN">tea</a>
  <a start="561" end="562" tag=".">.</a>
  <a start="563" end="566" tag="PRP">She</a>
  <a start="567" end="572" tag="VBD">hoped</a>
  <a start="573" end="577" tag="IN">that</a>
  <a start="578" end="581" tag="DT">the</a>
  <a start="582" end="585" tag="NN">fog</a>
  <a start="586" end="591" tag="MD">would</a>
  <a start="592" end="599" tag="VB">thicken</a>
  <a start="600" end="603" tag="CC">and</a>
  <a start="604" end="608" tag="IN">that</a>
  <a start="609" end="611" tag="PRP">he</a>
  <a start="612" end="617" tag="MD">would</a>
  <a start="618" end="622" tag="VB">miss</a>
  <a start="623" end="626" tag="DT">the</a>
  <a start="627" end="633" tag="NNS">stairs</a>
  <a start="633" end="634" tag=".">.</a>
  <a start="635" end="643" tag="IN">Although</a>
  <a start="644" end="647" tag="DT">the</a>
  <a start="648" end="651" tag="NN">fog</a>
  <a start="652" end="655" tag="VBD">did</a>
  <a start="656" end="659" tag="PRP$">its</a>
  <a start="660" end="664" tag="JJS">best</a>
  <a start="664" end="665" tag=",">,</a>
  <a start="666" end="668" tag="PRP">he</a>
  <a start="669" end="676" tag="VBD">reached</a>
  <a start="677" end="680" tag="DT">the</a>
  <a start="681" end="684" tag="NN">top</a>
  <a start="685" end="691" tag="IN">before</a>
  <a start="692" end="696" tag="NN">noon</a>
  <a start="696" end="697" tag=".">.</a>
  <a start="699" end="705" tag="NN">Nobody</a>
  <a start="706" end="709" tag="WP">who</a>
  <a start="710" end="715" tag="VBD">heard</a>
  <a start="716" end="719" tag="DT">the</a>
  <a start="720" end="724" tag="NN">bell</a>
  <a start="725" end="729" tag="DT">that</a>
  <a start="730" end="733" tag="NN">day</a>
  <a start="734" end="737" tag="VBZ">has</a>
  <a start="738" end="747" tag="VBN">forgotten</a>
  <a start="748" end="750" tag="PRP">it</a>
  <a start="750" end="751" tag=".">.</a>
  <a start="752" end="755" tag="DT">The</a>
  <a start="756" end="761" tag="NN">baker</a>
  <a start="762" end="766" tag="VBD">drew</a>
  <a start="767" end="770" tag="RP">out</a>
  <a start="771" end="775" tag="JJ">pale</a>
  <a start="776" end="782" tag="NNS">loaves</a>
  <a start="782" end="783" tag=",">,</a>
  <a start="784" end="787" tag="DT">the</a>
  <a start="788" end="793" tag="NN">bride</a>
  <a start="794" end="801" tag="VBD">reached</a>
  <a start="802" end="804" tag="DT">an</a>
  <a start="805" end="810" tag="JJ">empty</a>
  <a start="811" end="817" tag="NN">church</a>
  <a start="817" end="818" tag=",">,</a>
  <a start="819" end="822" tag="CC">and</a>
  <a start="823" end="826" tag="DT">the</a>
  <a start="827" end="835" tag="NN">surveyor</a>
  <a start="836" end="842" tag="VBD">missed</a>
  <a start="843" end="846" tag="PRP$">his</a>
  <a start="847" end="852" tag="NN">train</a>
  <a start="852" end="853" tag=".">.</a>
  <a start="854" end="856" tag="PRP">He</a>
  <a start="857" end="863" tag="VBD">stayed</a>
  <a start="864" end="867" tag="IN">for</a>
  <a start="868" end="874" tag="NN">supper</a>
  <a start="875" end="882" tag="IN">because</a>
  <a start="883" end="886" tag="DT">the</a>
  <a start="887" end="891" tag="JJ">next</a>
  <a start="892" end="895" tag="NN">one</a>
  <a start="896" end="899" tag="VBD">did</a>
  <a start="900" end="903" tag="RB">not</a>
  <a start="904" end="909" tag="VB">leave</a>
  <a start="910" end="915" tag="IN">until</a>
  <a start="916" end="922" tag="NN">spring</a>
  <a start="922" end="923" tag=".">.</a>
</layer>
<layer name="Pos">
  <maker stage="brill-tagger" digest="c27166efc095d494">
    <settings>{"name": "brill-tagger", "settings": {"model": "brill.txt"}, "files": [{"file": "brill.txt", "sha256": "6898ebae647c979b96ecac718fda057563913e70407cb7a9c277cc69ead429d8"}], "version": "0.1.0", "by_line": false}</settings>
    <input layer="ParserTag" digest="7303d24b84d5b8a8"/>
    <input layer="Sentence" digest="f8a4624e44f90531"/>
    <input layer="Token" digest="0e4717563db069b1"/>
  </maker>
  <column name="tag" type="string"/>
  <a start="0" end="3" tag="DT">The</a>
  <a start="4" end="10" tag="NNP">Keeper</a>
  <a start="11" end="13" tag="IN">of</a>
  <a start="14" end="17" tag="DT">the</a>
  <a start="18" end="22" tag="JJ">Late</a>
  <a start="23" end="28" tag="NN">Clock</a>
  <a start="30" end="33" tag="DT">The</a>
  <a start="34" end="38" tag="NN">town</a>
  <a start="39" end="44" tag="NN">clock</a>
  <a start="44" end="45" tag=",">,</a>
  <a start="46" end="51" tag="WDT">which</a>
  <a start="52" end="55" tag="VBD">had</a>
  <a start="56" end="60" tag="VBN">been</a>
  <a start="61" end="67" tag="CD">eleven</a>
  <a start="68" end="75" tag="NNS">minutes</a>
  <a start="76" end="80" tag="JJ">slow</a>
  <a start="81" end="84" tag="IN">for</a>
  <a start="85" end="90" tag="CD">forty</a>
  <a start="91" end="96" tag="NNS">years</a>
  <a start="96" end="97" tag=",">,</a>
  <a start="98" end="104" tag="VBD">suited</a>
  <a start="105" end="114" tag="NN">everybody</a>
  <a start="114" end="115" tag=".">.</a>
  <a start="116" end="119" tag="DT">The</a>
  <a start="120" end="126" tag="NNS">trains</a>
  <a start="127" end="133" tag="VBD">waited</a>
  <a start="134" end="137" tag="IN">for</a>
  <a start="138" end="140" tag="PRP">it</a>
  <a start="140" end="141" tag=",">,</a>
  <a start="142" end="145" tag="CC">and</a>
  <a start="146" end="149" tag="DT">the</a>
  <a start="150" end="156" tag="NN">school</a>
  <a start="157" end="164" tag="VBD">forgave</a>
  <a start="165" end="167" tag="PRP">it</a>
  <a start="167" end="168" tag=".">.</a>
  <a start="169" end="172" tag="PRP$">Its</a>
  <a start="173" end="179" tag="NN">keeper</a>
  <a start="179" end="180" tag=",">,</a>
  <a start="181" end="182" tag="DT">a</a>
  <a start="183" end="189" tag="JJ">narrow</a>
  <a start="190" end="195" tag="NN">woman</a>
  <a start="196" end="198" tag="IN">in</a>
  <a start="199" end="200" tag="DT">a</a>
  <a start="201" end="205" tag="JJ">wide</a>
  <a start="206" end="210" tag="NN">coat</a>
  <a start="210" end="211" tag=",">,</a>
  <a start="212" end="219" tag="VBD">climbed</a>
  <a start="220" end="223" tag="DT">the</a>
  <a start="224" end="229" tag="NN">tower</a>
  <a start="230" end="235" tag="DT">every</a>
  <a start="236" end="242" tag="NNP">Friday</a>
  <a start="243" end="246" tag="CC">and</a>
  <a start="247" end="252" tag="VBD">wound</a>
  <a start="253" end="255" tag="PRP">it</a>
  <a start="256" end="260" tag="IN">with</a>
  <a start="261" end="265" tag="DT">both</a>
  <a start="266" end="271" tag="NNS">hands</a>
  <a start="271" end="272" tag=".">.</a>
  <a start="274" end="277" tag="CD">One</a>
  <a start="278" end="284" tag="NN">autumn</a>
  <a start="285" end="286" tag="DT">a</a>
  <a start="287" end="295" tag="NN">surveyor</a>
  <a start="296" end="303" tag="VBD">arrived</a>
  <a start="303" end="304" tag=",">,</a>
  <a start="305" end="313" tag="VBG">carrying</a>
  <a start="314" end="315" tag="DT">a</a>
  <a start="316" end="321" tag="NN">brass</a>
  <a start="322" end="327" tag="NN">watch</a>
  <a start="328" end="330" tag="IN">in</a>
  <a start="331" end="332" tag="DT">a</a>
  <a start="333" end="339" tag="NN">velvet</a>
  <a start="340" end="343" tag="NN">box</a>
  <a start="343" end="344" tag=".">.</a>
  <a start="345" end="347" tag="PRP">He</a>
  <a start="348" end="354" tag="VBD">looked</a>
  <a start="355" end="357" tag="IN">at</a>
  <a start="358" end="361" tag="DT">the</a>
  <a start="362" end="367" tag="NN">tower</a>
  <a start="367" end="368" tag=",">,</a>
  <a start="369" end="372" tag="CC">and</a>
  <a start="373" end="375" tag="PRP">he</a>
  <a start="376" end="382" tag="VBD">looked</a>
  <a start="383" end="385" tag="IN">at</a>
  <a start="386" end="389" tag="PRP$">his</a>
  <a start="390" end="395" tag="NN">watch</a>
  <a start="395" end="396" tag=":">;</a>
  <a start="397" end="401" tag="RB">then</a>
  <a start="402" end="404" tag="PRP">he</a>
  <a start="405" end="410" tag="VBD">wrote</a>
  <a start="411" end="420" tag="NN">something</a>
  <a start="421" end="425" tag="RP">down</a>
  <a start="425" end="426" tag=".">.</a>
  <a start="427" end="428" tag="``">"</a>
  <a start="428" end="432" tag="PRP$">Your</a>
  <a start="433" end="438" tag="NN">clock</a>
  <a start="439" end="441" tag="VBZ">is</a>
  <a start="442" end="447" tag="JJ">wrong</a>
  <a start="447" end="448" tag=",">,</a>
  <a start="449" end="452" tag="CC">and</a>
  <a start="453" end="454" tag="PRP">I</a>
  <a start="455" end="459" tag="VBP">have</a>
  <a start="460" end="464" tag="VBN">come</a>
  <a start="465" end="467" tag="TO">to</a>
  <a start="468" end="475" tag="VB">correct</a>
  <a start="476" end="478" tag="PRP">it</a>
  <a start="478" end="479" tag=",">,</a>
  <a start="479" end="480" tag="''">"</a>
  <a start="481" end="483" tag="PRP">he</a>
  <a start="484" end="488" tag="VBD">said</a>
  <a start="488" end="489" tag=".">.</a>
  <a start="491" end="494" tag="DT">The</a>
  <a start="495" end="501" tag="NN">keeper</a>
  <a start="501" end="502" tag=",">,</a>
  <a start="503" end="506" tag="WP">who</a>
  <a start="507" end="510" tag="VBD">had</a>
  <a start="511" end="520" tag="VBN">outlasted</a>
  <a start="521" end="526" tag="CD">three</a>
  <a start="527" end="536" tag="NNS">surveyors</a>
  <a start="537" end="544" tag="RB">already</a>
  <a start="544" end="545" tag=",">,</a>
  <a start="546" end="553" tag="VBD">offered</a>
  <a start="554" end="557" tag="PRP">him</a>
  <a start="558" end="561" tag="NN">tea</a>
  <a start="561" end="562" tag=".">.</a>
  <a start="563" end="566" tag="PRP">She</a>
  <a start="567" end="572" tag="VBD">hoped</a>
  <a start="573" end="577" tag="IN">that</a>
  <a start="578" end="581" tag="DT">the</a>
  <a start="582" end="585" tag="NN">fog</a>
  <a start="586" end="591" tag="MD">would</a>
  <a start="592" end="599" tag="VB">thicken</a>
  <a start="600" end="603" tag="CC">and</a>
  <a start="604" end="608" tag="IN">that</a>
  <a start="609" end="611" tag="PRP">he</a>
  <a start="612" end="617" tag="MD">would</a>
  <a start="618" end="622" tag="VB">miss</a>
  <a start="623" end="626" tag="DT">the</a>
  <a start="627" end="633" tag="NNS">stairs</a>
  <a start="633" end="634" tag=".">.</a>
  <a start="635" end="643" tag="IN">Although</a>
  <a start="644" end="647" tag="DT">the</a>
  <a start="648" end="651" tag="NN">fog</a>
  <a start="652" end="655" tag="VBD">did</a>
  <a start="656" end="659" tag="PRP$">its</a>
  <a start="660" end="664" tag="JJS">best</a>
  <a start="664" end="665" tag=",">,</a>
  <a start="666" end="668" tag="PRP">he</a>
  <a start="669" end="676" tag="VBD">reached</a>
  <a start="677" end="680" tag="DT">the</a>
  <a start="681" end="684" tag="NN">top</a>
  <a start="685" end="691" tag="IN">before</a>
  <a start="692" end="696" tag="NN">noon</a>
  <a start="696" end="697" tag=".">.</a>
  <a start="699" end="705" tag="NN">Nobody</a>
  <a start="706" end="709" tag="WP">who</a>
  <a start="710" end="715" tag="VBD">heard</a>
  <a start="716" end="719" tag="DT">the</a>
  <a start="720" end="724" tag="NN">bell</a>
  <a start="725" end="729" tag="DT">that</a>
  <a start="730" end="733" tag="NN">day</a>
  <a start="734" end="737" tag="VBZ">has</a>
  <a start="738" end="747" tag="VBN">forgotten</a>
  <a start="748" end="750" tag="PRP">it</a>
  <a start="750" end="751" tag=".">.</a>
  <a start="752" end="755" tag="DT">The</a>
  <a start="756" end="761" tag="NN">baker</a>
  <a start="762" end="766" tag="VBD">drew</a>
  <a start="767" end="770" tag="RP">out</a>
  <a start="771" end="775" tag="JJ">pale</a>
  <a start="776" end="782" tag="NNS">loaves</a>
  <a start="782" end="783" tag=",">,</a>
  <a start="784" end="787" tag="DT">the</a>
  <a start="788" end="793" tag="NN">bride</a>
  <a start="794" end="801" tag="VBD">reached</a>
  <a start="802" end="804" tag="DT">an</a>
  <a start="805" end="810" tag="JJ">empty</a>
  <a start="811" end="817" tag="NN">church</a>
  <a start="817" end="818" tag=",">,</a>
  <a start="819" end="822" tag="CC">and</a>
  <a start="823" end="826" tag="DT">the</a>
  <a start="827" end="835" tag="NN">surveyor</a>
  <a start="836" end="842" tag="VBD">missed</a>
  <a start="843" end="846" tag="PRP$">his</a>
  <a start="847" end="852" tag="NN">train</a>
  <a start="852" end="853" tag=".">.</a>
  <a start="854" end="856" tag="PRP">He</a>
  <a start="857" end="863" tag="VBD">stayed</a>
  <a start="864" end="867" tag="IN">for</a>
  <a start="868" end="874" tag="NN">supper</a>
  <a start="875" end="882" tag="IN">because</a>
  <a start="883" end="886" tag="DT">the</a>
  <a start="887" end="891" tag="JJ">next</a>
  <a start="892" end="895" tag="NN">one</a>
  <a start="896" end="899" tag="VBD">did</a>
  <a start="900" end="903" tag="RB">not</a>
  <a start="904" end="909" tag="VB">leave</a>
  <a start="910" end="915" tag="IN">until</a>
  <a start="916" end="922" tag="NN">spring</a>
  <a start="922" end="923" tag=".">.</a>
</layer>
<layer name="Sentence">
  <maker stage="tokeniser" digest="f8a4624e44f90531">
    <settings>{"name": "tokeniser", "settings": {}, "files": [{"file": "abbreviations.txt", "sha256": "2d85d4effec02cc7b86e5308a67ffcb1bccae4433bc1f6e98ffe43feb3b1de58"}, {"file": "abbreviations-closing.txt", "sha256": "6f0105bb937dd889aa87498eea875d8906651b14f6ef8f89ba8bc6cec9e5212b"}, {"file": "abbreviations-leading.txt", "sha256": "daf1f3c12b860e1843ac94bdba0d0f1f11d1c2570fb90805ae6c7b6f61e6eee9"}, {"file": "abbreviations-numbering.txt", "sha256": "74d499cdba98c1fee751ce05af2f04f762ad61c4fdd8c2920ae77af8983f7482"}, {"file": "calendar-names.txt", "sha256": "01111cca5d4b86c99f3122611839a0ab8354fd3796ebbb097baf8d9cbe2e4fd4"}, {"file": "lettered-nouns.txt", "sha256": "c2d7214bcc498a35b63c302420438a4d5cac2e2a4e685bff6dc081ebb8765c27"}, {"file": "sentence-openers.txt", "sha256": "4bd64853cb43edbd7264588982d8fd4c95e3024c6aa9e22ff9e3ac82e1af111d"}, {"file": "speech-tags.txt", "sha256": "6cd129c25fdcc1dfe8e330cd8a0cea83b7fd85a258b73201fcd336400f5e94b8"}, {"file": "unfinished.txt", "sha256": "fb75aa84be679e8024c6ac11fceabcdbc81a08b06bfa46c0054ab9784dd46117"}], "version": "0.1.0", "by_line": false}</settings>
  </maker>
  <a start="0" end="28">The Keeper of the Late Clock</a>
  <a start="30" end="115">The town clock, which ha ... years, suited everybody.</a>
  <a start="116" end="168">The trains waited for it ... d the school forgave it.</a>
  <a start="169" end="272">Its keeper, a narrow wom ... ound it with both hands.</a>
  <a start="274" end="344">One autumn a surveyor ar ... s watch in a velvet box.</a>
  <a start="345" end="426">He looked at the tower,  ... he wrote something down.</a>
  <a start="427" end="489">"Your clock is wrong, an ... to correct it," he said.</a>
  <a start="491" end="562">The keeper, who had outl ... lready, offered him tea.</a>
  <a start="563" end="634">She hoped that the fog w ... e would miss the stairs.</a>
  <a start="635" end="697">Although the fog did its ... hed the top before noon.</a>
  <a start="699" end="751">Nobody who heard the bel ... at day has forgotten it.</a>
  <a start="752" end="853">The baker drew out pale  ... rveyor missed his train.</a>
  <a start="854" end="923">He stayed for supper bec ...  not leave until spring.</a>
</layer>
<layer name="Sign">
  <maker stage="sign-tagger" digest="a14b79b85a06fe11">
    <settings>{"name": "sign-tagger", "settings": {"model": "signs.npz"}, "files": [{"file": "signs.npz", "sha256": "112592359a55db46fe16b49ddef75cce3196d5bc19d1ddcaa741771644755b94"}, {"file": "adjective-prefixes.txt", "sha256": "5eeb216783deef7a5e88a85cfee3c8a5439d498130b3cc4ce2ece62d4f07f4cc"}, {"file": "fixed-phrases.txt", "sha256": "d9667460b7947bd2321ec99e9d699bb1e53c3bd33f0a53d057546a16119386aa"}, {"file": "forms-of-address.txt", "sha256": "eb1acafa9d2a08c2a5bbc1a377e346b123f8fe18ed7fd49438de1147f3b9f712"}, {"file": "institutions.txt", "sha256": "9380d13faf5a12b595dcb8f36668352417da9f0992f168f126bbebcb8f988b26"}, {"file": "interjections.txt", "sha256": "5cf79a7f655daa0701e82f811a259fb41de852eddc13c731e009ef97b8189338"}, {"file": "reporting-verbs.txt", "sha256": "320cb908b9088cc7c41f7274f9798b22e8f638b8aa717162c7ea15d0f66f8797"}, {"file": "speech-tags.txt", "sha256": "6cd129c25fdcc1dfe8e330cd8a0cea83b7fd85a258b73201fcd336400f5e94b8"}, {"file": "weekdays.txt", "sha256": "5f8654a2fba9c743e52f9bc516963cc2fe05f870581232bacf850ff8f52f1966"}], "version": "0.1.0", "by_line": false}</settings>
    <input layer="Parse" digest="7d1c16cf40712ba0"/>
    <input layer="Pos" digest="c27166efc095d494"/>
    <input layer="Sentence" digest="f8a4624e44f90531"/>
    <input layer="Token" digest="0e4717563db069b1"/>
  </maker>
  <column name="tag" type="string"/>
  <column name="confidence" type="json"/>
  <a start="44" end="51" tag="SSEV" confidence="0.995">, which</a>
  <a start="96" end="97" tag="ESEV" confidence="0.973">,</a>
  <a start="140" end="145" tag="CEV" confidence="0.995">, and</a>
  <a start="179" end="180" tag="SSMN" confidence="0.986">,</a>
  <a start="210" end="211" tag="ESMN" confidence="0.992">,</a>
  <a start="243" end="246" tag="CMV1" confidence="0.991">and</a>
  <a start="303" end="304" tag="SSMV" confidence="0.99">,</a>
  <a start="367" end="372" tag="CEV" confidence="0.995">, and</a>
  <a start="395" end="396" tag="CEV" confidence="0.954">;</a>
  <a start="447" end="452" tag="CEV" confidence="0.993">, and</a>
  <a start="478" end="479" tag="ESCM" confidence="0.991">,</a>
  <a start="501" end="506" tag="SSEV" confidence="0.995">, who</a>
  <a start="544" end="545" tag="ESEV" confidence="0.992">,</a>
  <a start="573" end="577" tag="SSEV" confidence="0.994">that</a>
  <a start="600" end="603" tag="CEV" confidence="0.993">and</a>
  <a start="604" end="608" tag="SSEV" confidence="0.995">that</a>
  <a start="664" end="665" tag="ESEV" confidence="0.994">,</a>
  <a start="706" end="709" tag="SSEV" confidence="0.992">who</a>
  <a start="725" end="729" tag="SPECIAL" confidence="0.843">that</a>
  <a start="782" end="783" tag="CEV" confidence="0.988">,</a>
  <a start="817" end="822" tag="CEV" confidence="0.995">, and</a>
</layer>
<layer name="Token">
  <maker stage="tokeniser" digest="0e4717563db069b1">
    <settings>{"name": "tokeniser", "settings": {}, "files": [{"file": "abbreviations.txt", "sha256": "2d85d4effec02cc7b86e5308a67ffcb1bccae4433bc1f6e98ffe43feb3b1de58"}, {"file": "abbreviations-closing.txt", "sha256": "6f0105bb937dd889aa87498eea875d8906651b14f6ef8f89ba8bc6cec9e5212b"}, {"file": "abbreviations-leading.txt", "sha256": "daf1f3c12b860e1843ac94bdba0d0f1f11d1c2570fb90805ae6c7b6f61e6eee9"}, {"file": "abbreviations-numbering.txt", "sha256": "74d499cdba98c1fee751ce05af2f04f762ad61c4fdd8c2920ae77af8983f7482"}, {"file": "calendar-names.txt", "sha256": "01111cca5d4b86c99f3122611839a0ab8354fd3796ebbb097baf8d9cbe2e4fd4"}, {"file": "lettered-nouns.txt", "sha256": "c2d7214bcc498a35b63c302420438a4d5cac2e2a4e685bff6dc081ebb8765c27"}, {"file": "sentence-openers.txt", "sha256": "4bd64853cb43edbd7264588982d8fd4c95e3024c6aa9e22ff9e3ac82e1af111d"}, {"file": "speech-tags.txt", "sha256": "6cd129c25fdcc1dfe8e330cd8a0cea83b7fd85a258b73201fcd336400f5e94b8"}, {"file": "unfinished.txt", "sha256": "fb75aa84be679e8024c6ac11fceabcdbc81a08b06bfa46c0054ab9784dd46117"}], "version": "0.1.0", "by_line": false}</settings>
  </maker>
  <a start="0" end="3">The</a>
  <a start="4" end="10">Keeper</a>
  <a start="11" end="13">of</a>
  <a start="14" end="17">the</a>
  <a start="18" end="22">Late</a>
  <a start="23" end="28">Clock</a>
  <a start="30" end="33">The</a>
  <a start="34" end="38">town</a>
  <a start="39" end="44">clock</a>
  <a start="44" end="45">,</a>
  <a start="46" end="51">which</a>
  <a start="52" end="55">had</a>
  <a start="56" end="60">been</a>
  <a start="61" end="67">eleven</a>
  <a start="68" end="75">minutes</a>
  <a start="76" end="80">slow</a>
  <a start="81" end="84">for</a>
  <a start="85" end="90">forty</a>
  <a start="91" end="96">years</a>
  <a start="96" end="97">,</a>
  <a start="98" end="104">suited</a>
  <a start="105" end="114">everybody</a>
  <a start="114" end="115">.</a>
  <a start="116" end="119">The</a>
  <a start="120" end="126">trains</a>
  <a start="127" end="133">waited</a>
  <a start="134" end="137">for</a>
  <a start="138" end="140">it</a>
  <a start="140" end="141">,</a>
  <a start="142" end="145">and</a>
  <a start="146" end="149">the</a>
  <a start="150" end="156">school</a>
  <a start="157" end="164">forgave</a>
  <a start="165" end="167">it</a>
  <a start="167" end="168">.</a>
  <a start="169" end="172">Its</a>
  <a start="173" end="179">keeper</a>
  <a start="179" end="180">,</a>
  <a start="181" end="182">a</a>
  <a start="183" end="189">narrow</a>
  <a start="190" end="195">woman</a>
  <a start="196" end="198">in</a>
  <a start="199" end="200">a</a>
  <a start="201" end="205">wide</a>
  <a start="206" end="210">coat</a>
  <a start="210" end="211">,</a>
  <a start="212" end="219">climbed</a>
  <a start="220" end="223">the</a>
  <a start="224" end="229">tower</a>
  <a start="230" end="235">every</a>
  <a start="236" end="242">Friday</a>
  <a start="243" end="246">and</a>
  <a start="247" end="252">wound</a>
  <a start="253" end="255">it</a>
  <a start="256" end="260">with</a>
  <a start="261" end="265">both</a>
  <a start="266" end="271">hands</a>
  <a start="271" end="272">.</a>
  <a start="274" end="277">One</a>
  <a start="278" end="284">autumn</a>
  <a start="285" end="286">a</a>
  <a start="287" end="295">surveyor</a>
  <a start="296" end="303">arrived</a>
  <a start="303" end="304">,</a>
  <a start="305" end="313">carrying</a>
  <a start="314" end="315">a</a>
  <a start="316" end="321">brass</a>
  <a start="322" end="327">watch</a>
  <a start="328" end="330">in</a>
  <a start="331" end="332">a</a>
  <a start="333" end="339">velvet</a>
  <a start="340" end="343">box</a>
  <a start="343" end="344">.</a>
  <a start="345" end="347">He</a>
  <a start="348" end="354">looked</a>
  <a start="355" end="357">at</a>
  <a start="358" end="361">the</a>
  <a start="362" end="367">tower</a>
  <a start="367" end="368">,</a>
  <a start="369" end="372">and</a>
  <a start="373" end="375">he</a>
  <a start="376" end="382">looked</a>
  <a start="383" end="385">at</a>
  <a start="386" end="389">his</a>
  <a start="390" end="395">watch</a>
  <a start="395" end="396">;</a>
  <a start="397" end="401">then</a>
  <a start="402" end="404">he</a>
  <a start="405" end="410">wrote</a>
  <a start="411" end="420">something</a>
  <a start="421" end="425">down</a>
  <a start="425" end="426">.</a>
  <a start="427" end="428">"</a>
  <a start="428" end="432">Your</a>
  <a start="433" end="438">clock</a>
  <a start="439" end="441">is</a>
  <a start="442" end="447">wrong</a>
  <a start="447" end="448">,</a>
  <a start="449" end="452">and</a>
  <a start="453" end="454">I</a>
  <a start="455" end="459">have</a>
  <a start="460" end="464">come</a>
  <a start="465" end="467">to</a>
  <a start="468" end="475">correct</a>
  <a start="476" end="478">it</a>
  <a start="478" end="479">,</a>
  <a start="479" end="480">"</a>
  <a start="481" end="483">he</a>
  <a start="484" end="488">said</a>
  <a start="488" end="489">.</a>
  <a start="491" end="494">The</a>
  <a start="495" end="501">keeper</a>
  <a start="501" end="502">,</a>
  <a start="503" end="506">who</a>
  <a start="507" end="510">had</a>
  <a start="511" end="520">outlasted</a>
  <a start="521" end="526">three</a>
  <a start="527" end="536">surveyors</a>
  <a start="537" end="544">already</a>
  <a start="544" end="545">,</a>
  <a start="546" end="553">offered</a>
  <a start="554" end="557">him</a>
  <a start="558" end="561">tea</a>
  <a start="561" end="562">.</a>
  <a start="563" end="566">She</a>
  <a start="567" end="572">hoped</a>
  <a start="573" end="577">that</a>
  <a start="578" end="581">the</a>
  <a start="582" end="585">fog</a>
  <a start="586" end="591">would</a>
  <a start="592" end="599">thicken</a>
  <a start="600" end="603">and</a>
  <a start="604" end="608">that</a>
  <a start="609" end="611">he</a>
  <a start="612" end="617">would</a>
  <a start="618" end="622">miss</a>
  <a start="623" end="626">the</a>
  <a start="627" end="633">stairs</a>
  <a start="633" end="634">.</a>
  <a start="635" end="643">Although</a>
  <a start="644" end="647">the</a>
  <a start="648" end="651">fog</a>
  <a start="652" end="655">did</a>
  <a start="656" end="659">its</a>
  <a start="660" end="664">best</a>
  <a start="664" end="665">,</a>
  <a start="666" end="668">he</a>
  <a start="669" end="676">reached</a>
  <a start="677" end="680">the</a>
  <a start="681" end="684">top</a>
  <a start="685" end="691">before</a>
  <a start="692" end="696">noon</a>
  <a start="696" end="697">.</a>
  <a start="699" end="705">Nobody</a>
  <a start="706" end="709">who</a>
  <a start="710" end="715">heard</a>
  <a start="716" end="719">the</a>
  <a start="720" end="724">bell</a>
  <a start="725" end="729">that</a>
  <a start="730" end="733">day</a>
  <a start="734" end="737">has</a>
  <a start="738" end="747">forgotten</a>
  <a start="748" end="750">it</a>
  <a start="750" end="751">.</a>
  <a start="752" end="755">The</a>
  <a start="756" end="761">baker</a>
  <a start="762" end="766">drew</a>
  <a start="767" end="770">out</a>
  <a start="771" end="775">pale</a>
  <a start="776" end="782">loaves</a>
  <a start="782" end="783">,</a>
  <a start="784" end="787">the</a>
  <a start="788" end="793">bride</a>
  <a start="794" end="801">reached</a>
  <a start="802" end="804">an</a>
  <a start="805" end="810">empty</a>
  <a start="811" end="817">church</a>
  <a start="817" end="818">,</a>
  <a start="819" end="822">and</a>
  <a start="823" end="826">the</a>
  <a start="827" end="835">surveyor</a>
  <a start="836" end="842">missed</a>
  <a start="843" end="846">his</a>
  <a start="847" end="852">train</a>
  <a start="852" end="853">.</a>
  <a start="854" end="856">He</a>
  <a start="857" end="863">stayed</a>
  <a start="864" end="867">for</a>
  <a start="868" end="874">supper</a>
  <a start="875" end="882">because</a>
  <a start="883" end="886">the</a>
  <a start="887" end="891">next</a>
  <a start="892" end="895">one</a>
  <a start="896" end="899">did</a>
  <a start="900" end="903">not</a>
  <a start="904" end="909">leave</a>
  <a start="910" end="915">until</a>
  <a start="916" end="922">spring</a>
  <a start="922" end="923">.</a>
</layer>
<derivation>
<sentence start="0" end="28">
  <form n="0"><piece start="0" end="28">The Keeper of the Late Clock</piece></form>
</sentence>
<sentence start="30" end="115">
  <form n="0"><piece start="30" end="115">The town clock, which had been eleven minutes slow for forty years, suited everybody.</piece></form>
  <form n="1"><piece start="30" end="44">The town clock</piece><piece start="97" end="115"> suited everybody.</piece></form>
  <form n="2"><piece start="30" end="44">The town clock</piece><piece start="51" end="96"> had been eleven minutes slow for forty years</piece><piece>.</piece></form>
  <application rule="subject-relative" construct="adjectival" input="0" products="1 2" dropped="44-51 96-97" confidence="0.991">
    <trigger start="44" end="51" tag="SSEV"/>
    <matched name="head" spans="30-44"/>
    <matched name="marks" spans="44-45"/>
    <matched name="_" spans="46-51"/>
    <matched name="clause" spans="52-96"/>
  </application>
</sentence>
<sentence start="116" end="168">
  <form n="0"><piece start="116" end="168">The trains waited for it, and the school forgave it.</piece></form>
  <form n="1"><piece start="116" end="140">The trains waited for it</piece><piece>.</piece></form>
  <form n="2"><piece start="146" end="168">The school forgave it.</piece></form>
  <application rule="clause-coordination" construct="coordination" input="0" products="1 2" dropped="140-145" confidence="0.993">
    <trigger start="140" end="145" tag="CEV"/>
    <matched name="left" spans="116-140"/>
    <matched name="marks" spans="140-141"/>
    <matched name="_" spans="142-145"/>
    <matched name="right" spans="146-167"/>
  </application>
</sentence>
<sentence start="169" end="272">
  <form n="0"><piece start="169" end="272">Its keeper, a narrow woman in a wide coat, climbed the tower every Friday and wound it with both hands.</piece></form>
  <form n="1"><piece start="169" end="179">Its keeper</piece><piece start="211" end="272"> climbed the tower every Friday and wound it with both hands.</piece></form>
  <form n="2"><piece start="169" end="179">Its keeper</piece><piece> was</piece><piece start="180" end="210"> a narrow woman in a wide coat</piece><piece>.</piece></form>
  <form n="3"><piece start="169" end="179">Its keeper</piece><piece start="211" end="242"> climbed the tower every Friday</piece><piece>.</piece></form>
  <form n="4"><piece start="169" end="179">Its keeper</piece><piece start="246" end="272"> wound it with both hands.</piece></form>
  <application rule="appositive" construct="appositive" input="0" products="1 2" dropped="179-180 210-211" confidence="0.99">
    <trigger start="179" end="180" tag="SSMN"/>
    <matched name="head" spans="169-179"/>
    <matched name="_" spans="179-180"/>
    <matched name="description" spans="181-210"/>
    <inserted>was</inserted>
  </application>
  <application rule="predicate-coordination" construct="coordination" input="1" products="3 4" dropped="243-246" confidence="0.983">
    <trigger start="243" end="246" tag="CMV1"/>
    <matched name="left" spans="212-242"/>
    <matched name="_" spans="243-246"/>
    <matched name="right" spans="247-271"/>
  </application>
</sentence>
<sentence start="274" end="344">
  <form n="0"><piece start="274" end="344">One autumn a surveyor arrived, carrying a brass watch in a velvet box.</piece></form>
  <form n="1"><piece start="274" end="303">One autumn a surveyor arrived</piece><piece>.</piece></form>
  <form n="2"><piece>The</piece><piece start="286" end="295"> surveyor</piece><piece> </piece><piece start="305" end="313" inflected="true">carried</piece><piece start="313" end="344"> a brass watch in a velvet box.</piece></form>
  <application rule="final-participle" construct="participial" input="0" products="1 2" dropped="303-304" confidence="0.97">
    <trigger start="303" end="304" tag="SSMV"/>
    <matched name="subject" spans="285-295"/>
    <matched name="main" spans="274-303"/>
    <matched name="_" spans="303-304"/>
    <matched name="phrase" spans="305-343"/>
    <inserted>the</inserted>
    <inserted>carried</inserted>
  </application>
</sentence>
<sentence start="345" end="426">
  <form n="0"><piece start="345" end="426">He looked at the tower, and he looked at his watch; then he wrote something down.</piece></form>
  <form n="1"><piece start="345" end="395">He looked at the tower, and he looked at his watch</piece><piece>.</piece></form>
  <form n="2"><piece start="397" end="426">Then he wrote something down.</piece></form>
  <form n="3"><piece start="345" end="367">He looked at the tower</piece><piece>.</piece></form>
  <form n="4"><piece start="373" end="395">He looked at his watch</piece><piece>.</piece></form>
  <application rule="semicolon" construct="punctuation" input="0" products="1 2" dropped="395-396" confidence="0.987">
    <trigger start="395" end="396" tag="CEV"/>
    <matched name="left" spans="345-395"/>
    <matched name="_" spans="395-396"/>
    <matched name="right" spans="397-425"/>
  </application>
  <application rule="clause-coordination" construct="coordination" input="1" products="3 4" dropped="367-372" confidence="0.989">
    <trigger start="367" end="372" tag="CEV"/>
    <matched name="left" spans="345-367"/>
    <matched name="marks" spans="367-368"/>
    <matched name="_" spans="369-372"/>
    <matched name="right" spans="373-395"/>
  </application>
</sentence>
<sentence start="427" end="489">
  <form n="0"><piece start="427" end="489">"Your clock is wrong, and I have come to correct it," he said.</piece></form>
  <form n="1"><piece start="427" end="447">"Your clock is wrong</piece><piece start="478" end="489">," he said.</piece></form>
  <form n="2"><piece start="427" end="428">"</piece><piece start="453" end="489">I have come to correct it," he said.</piece></form>
  <application rule="clause-coordination" construct="coordination" input="0" products="1 2" dropped="447-452" confidence="0.994">
    <trigger start="447" end="452" tag="CEV"/>
    <matched name="left" spans="428-447"/>
    <matched name="marks" spans="447-448"/>
    <matched name="_" spans="449-452"/>
    <matched name="right" spans="453-478"/>
  </application>
  <declined rule="aim" input="2" reason="the part is too short to be worth a sentence"><trigger start="465" end="467" tag=""/></declined>
</sentence>
<sentence start="491" end="562">
  <form n="0"><piece start="491" end="562">The keeper, who had outlasted three surveyors already, offered him tea.</piece></form>
  <form n="1"><piece start="491" end="501">The keeper</piece><piece start="545" end="562"> offered him tea.</piece></form>
  <form n="2"><piece start="491" end="501">The keeper</piece><piece start="506" end="544"> had outlasted three surveyors already</piece><piece>.</piece></form>
  <application rule="subject-relative" construct="adjectival" input="0" products="1 2" dropped="501-506 544-545" confidence="0.99">
    <trigger start="501" end="506" tag="SSEV"/>
    <matched name="head" spans="491-501"/>
    <matched name="marks" spans="501-502"/>
    <matched name="_" spans="503-506"/>
    <matched name="clause" spans="507-544"/>
  </application>
</sentence>
<sentence start="563" end="634">
  <form n="0"><piece start="563" end="634">She hoped that the fog would thicken and that he would miss the stairs.</piece></form>
  <form n="1"><piece start="563" end="599">She hoped that the fog would thicken</piece><piece>.</piece></form>
  <form n="2"><piece start="563" end="572">She hoped</piece><piece start="603" end="634"> that he would miss the stairs.</piece></form>
  <application rule="complement-coordination" construct="coordination" input="0" products="1 2" dropped="600-603" confidence="0.988">
    <trigger start="600" end="603" tag="CEV"/>
    <matched name="left" spans="573-599"/>
    <matched name="_" spans="600-603"/>
    <matched name="right" spans="604-633"/>
  </application>
</sentence>
<sentence start="635" end="697">
  <form n="0"><piece start="635" end="697">Although the fog did its best, he reached the top before noon.</piece></form>
  <form n="1"><piece start="644" end="664">The fog did its best</piece><piece>.</piece></form>
  <form n="2"><piece>But</piece><piece start="665" end="697"> he reached the top before noon.</piece></form>
  <application rule="fronted-concession" construct="subordination" input="0" products="1 2" dropped="635-643 664-665" confidence="0.992">
    <trigger start="635" end="643" tag=""/>
    <matched name="_" spans="635-643"/>
    <matched name="clause" spans="644-664"/>
    <matched name="marks" spans="664-665"/>
    <matched name="subject" spans="666-668"/>
    <matched name="main" spans="666-696"/>
    <inserted>but</inserted>
  </application>
</sentence>
<sentence start="699" end="751">
  <form n="0"><piece start="699" end="751">Nobody who heard the bell that day has forgotten it.</piece></form>
  <declined rule="restrictive-subject-relative" input="0" reason="the clause is needed to say which is meant"><trigger start="706" end="709" tag="SSEV"/></declined>
  <declined rule="name-relative" input="0" reason="the clause may be needed to say which is meant"><trigger start="706" end="709" tag="SSEV"/></declined>
</sentence>
<sentence start="752" end="853">
  <form n="0"><piece start="752" end="853">The baker drew out pale loaves, the bride reached an empty church, and the surveyor missed his train.</piece></form>
  <form n="1"><piece start="752" end="782">The baker drew out pale loaves</piece><piece> and</piece><piece start="783" end="817"> the bride reached an empty church</piece><piece>.</piece></form>
  <form n="2"><piece start="823" end="853">The surveyor missed his train.</piece></form>
  <form n="3"><piece start="752" end="782">The baker drew out pale loaves</piece><piece>.</piece></form>
  <form n="4"><piece start="784" end="817">The bride reached an empty church</piece><piece>.</piece></form>
  <application rule="clause-coordination" construct="coordination" input="0" products="1 2" dropped="782-783 817-822" confidence="0.992">
    <trigger start="817" end="822" tag="CEV"/>
    <matched name="left" spans="752-817"/>
    <matched name="marks" spans="817-818"/>
    <matched name="_" spans="819-822"/>
    <matched name="right" spans="823-852"/>
    <inserted>and</inserted>
  </application>
  <application rule="clause-coordination" construct="coordination" input="1" products="3 4" confidence="0.991">
    <trigger start="782" end="783" tag="CEV"/>
    <matched name="left" spans="752-782"/>
    <matched name="right" spans="784-817"/>
  </application>
</sentence>
<sentence start="854" end="923">
  <form n="0"><piece start="854" end="923">He stayed for supper because the next one did not leave until spring.</piece></form>
  <form n="1"><piece start="854" end="874">He stayed for supper</piece><piece>.</piece></form>
  <form n="2"><piece>This was</piece><piece start="874" end="923"> because the next one did not leave until spring.</piece></form>
  <application rule="cause" construct="subordination" input="0" products="1 2" confidence="0.991">
    <trigger start="875" end="882" tag=""/>
    <matched name="subject" spans="854-856"/>
    <matched name="main" spans="854-874"/>
    <matched name="_" spans="875-882"/>
    <matched name="clause" spans="883-922"/>
    <matched name="reason" spans="875-922"/>
    <inserted>this</inserted>
    <inserted>was</inserted>
  </application>
</sentence>
</derivation>
<provenance>{"version": "0.1.0", "source_sha256": "ea5b42df27570347107a1bc0306c3f109d77a126be5132edfd7bd47d99f6690a", "pipeline": {"name": "default", "stages": [{"name": "tokeniser", "settings": {}, "files": [{"file": "abbreviations.txt", "sha256": "2d85d4effec02cc7b86e5308a67ffcb1bccae4433bc1f6e98ffe43feb3b1de58"}, {"file": "abbreviations-closing.txt", "sha256": "6f0105bb937dd889aa87498eea875d8906651b14f6ef8f89ba8bc6cec9e5212b"}, {"file": "abbreviations-leading.txt", "sha256": "daf1f3c12b860e1843ac94bdba0d0f1f11d1c2570fb90805ae6c7b6f61e6eee9"}, {"file": "abbreviations-numbering.txt", "sha256": "74d499cdba98c1fee751ce05af2f04f762ad61c4fdd8c2920ae77af8983f7482"}, {"file": "calendar-names.txt", "sha256": "01111cca5d4b86c99f3122611839a0ab8354fd3796ebbb097baf8d9cbe2e4fd4"}, {"file": "lettered-nouns.txt", "sha256": "c2d7214bcc498a35b63c302420438a4d5cac2e2a4e685bff6dc081ebb8765c27"}, {"file": "sentence-openers.txt", "sha256": "4bd64853cb43edbd7264588982d8fd4c95e3024c6aa9e22ff9e3ac82e1af111d"}, {"file": "speech-tags.txt", "sha256": "6cd129c25fdcc1dfe8e330cd8a0cea83b7fd85a258b73201fcd336400f5e94b8"}, {"file": "unfinished.txt", "sha256": "fb75aa84be679e8024c6ac11fceabcdbc81a08b06bfa46c0054ab9784dd46117"}]}, {"name": "parser", "settings": {"model": "parser.onnx", "skip_simple": true}, "files": [{"file": "parser.onnx", "sha256": "2521237af496b289f3a767b196a7b65c02387a10b6beafb7f8b88034bfbda797"}, {"file": "grammar.txt", "sha256": "3776ae437c3427262ad8bf759393137fc564c847d9ffae6f94c0e5dae98c186f"}]}, {"name": "brill-tagger", "settings": {"model": "brill.txt"}, "files": [{"file": "brill.txt", "sha256": "6898ebae647c979b96ecac718fda057563913e70407cb7a9c277cc69ead429d8"}]}, {"name": "sign-tagger", "settings": {"model": "signs.npz"}, "files": [{"file": "signs.npz", "sha256": "112592359a55db46fe16b49ddef75cce3196d5bc19d1ddcaa741771644755b94"}, {"file": "adjective-prefixes.txt", "sha256": "5eeb216783deef7a5e88a85cfee3c8a5439d498130b3cc4ce2ece62d4f07f4cc"}, {"file": "fixed-phrases.txt", "sha256": "d9667460b7947bd2321ec99e9d699bb1e53c3bd33f0a53d057546a16119386aa"}, {"file": "forms-of-address.txt", "sha256": "eb1acafa9d2a08c2a5bbc1a377e346b123f8fe18ed7fd49438de1147f3b9f712"}, {"file": "institutions.txt", "sha256": "9380d13faf5a12b595dcb8f36668352417da9f0992f168f126bbebcb8f988b26"}, {"file": "interjections.txt", "sha256": "5cf79a7f655daa0701e82f811a259fb41de852eddc13c731e009ef97b8189338"}, {"file": "reporting-verbs.txt", "sha256": "320cb908b9088cc7c41f7274f9798b22e8f638b8aa717162c7ea15d0f66f8797"}, {"file": "speech-tags.txt", "sha256": "6cd129c25fdcc1dfe8e330cd8a0cea83b7fd85a258b73201fcd336400f5e94b8"}, {"file": "weekdays.txt", "sha256": "5f8654a2fba9c743e52f9bc516963cc2fe05f870581232bacf850ff8f52f1966"}]}, {"name": "chunker", "settings": {"triggers": ["CEV", "SSEV", "whom", "whose"]}, "files": [{"file": "calendar-names.txt", "sha256": "01111cca5d4b86c99f3122611839a0ab8354fd3796ebbb097baf8d9cbe2e4fd4"}, {"file": "clause-takers.txt", "sha256": "9766cba5c6ef375994fd622098b7b40f1f4e0de82bce12d579c4b67cbe075bd1"}, {"file": "content-nouns.txt", "sha256": "7e9ab57fd8904dbb70fd6c6a7ca418fdbf907d3185b8676ce1ac60a568af2693"}, {"file": "effect-verbs.txt", "sha256": "b12d745896175ba8a6cdc75b1d32a46a9fa957e5865c73d7c02a7b637fbaeec3"}, {"file": "group-nouns.txt", "sha256": "f7c13f5e78cfcc14ed198edfcc3a0d1a0e4a55be0ebea447f93c6839744ccd6b"}, {"file": "measure-nouns.txt", "sha256": "861e2c4858fa4404da47311d390ac1874ea2acd64f678312bfe4cba1cf96dace"}, {"file": "person-nouns.txt", "sha256": "08846d8b7f9e0ad4eca242217e7a2effdc57c59ce8d406f517e4b5e6cbc2708e"}, {"file": "reporting-verbs.txt", "sha256": "320cb908b9088cc7c41f7274f9798b22e8f638b8aa717162c7ea15d0f66f8797"}, {"file": "speech-verbs.txt", "sha256": "2604e3a538cce6312b178000fadfe421563e106445337bc2caa06760d63f985d"}, {"file": "time-nouns.txt", "sha256": "3bf0cefa0aab4b2e26889db13a95d1b7293e74d68d48aa71592c827defec3690"}]}, {"name": "cev-rewriter", "settings": {"also": [], "constructs": ["coordination", "adjectival", "participial", "appositive", "subordination", "punctuation", "prepositional"], "skip_rules": [], "rules": [], "keep_quotations": false, "max_words": 0, "threshold": 0.9, "within": ""}, "files": [{"file": "rules", "sha256": "0013d3832fb1e119180d17e4d946aa997da6fc4a70105cd6e1c0ae5ef5c970b0"}, {"file": "words", "sha256": "f334239d6d12b3533d1b634c243342cc8fb9edee2b5849a2743e95c0dce82722"}, {"file": "confidence-parsed.json", "sha256": "15ecdbd1095c0d95b16a2ce5bb27972a958ea501d6aab66859ef552462a03a8b"}, {"file": "confidence-chunked.json", "sha256": "89a5ba4c4ebcfd78240649fe05bada2eb47dd0264ea0476e8f392d1e93d9a5b4"}]}, {"name": "ssev-rewriter", "settings": {"also": [], "constructs": ["coordination", "adjectival", "participial", "appositive", "subordination", "punctuation", "prepositional"], "skip_rules": [], "rules": [], "keep_quotations": false, "max_words": 0, "threshold": 0.9, "within": ""}, "files": [{"file": "rules", "sha256": "0013d3832fb1e119180d17e4d946aa997da6fc4a70105cd6e1c0ae5ef5c970b0"}, {"file": "words", "sha256": "f334239d6d12b3533d1b634c243342cc8fb9edee2b5849a2743e95c0dce82722"}, {"file": "confidence-parsed.json", "sha256": "15ecdbd1095c0d95b16a2ce5bb27972a958ea501d6aab66859ef552462a03a8b"}, {"file": "confidence-chunked.json", "sha256": "89a5ba4c4ebcfd78240649fe05bada2eb47dd0264ea0476e8f392d1e93d9a5b4"}]}, {"name": "phrase-rewriter", "settings": {"also": [], "constructs": ["coordination", "adjectival", "participial", "appositive", "subordination", "punctuation", "prepositional"], "skip_rules": [], "rules": [], "keep_quotations": false, "max_words": 0, "threshold": 0.9, "within": ""}, "files": [{"file": "rules", "sha256": "0013d3832fb1e119180d17e4d946aa997da6fc4a70105cd6e1c0ae5ef5c970b0"}, {"file": "words", "sha256": "f334239d6d12b3533d1b634c243342cc8fb9edee2b5849a2743e95c0dce82722"}, {"file": "confidence-parsed.json", "sha256": "15ecdbd1095c0d95b16a2ce5bb27972a958ea501d6aab66859ef552462a03a8b"}, {"file": "confidence-chunked.json", "sha256": "89a5ba4c4ebcfd78240649fe05bada2eb47dd0264ea0476e8f392d1e93d9a5b4"}]}]}}</provenance>
</obpipe>
