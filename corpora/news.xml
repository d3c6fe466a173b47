<?xml version="1.0" encoding="UTF-8"?>
<obpipe version="1" name="news.txt">
<text sha256="c05c062931dea859b9e5ca27b993b49e172f07b4846b692c37584cdc813c0ca6">Runaway Goats Close Harbour Bridge

A herd of goats, which escaped from a hillside farm on Sunday night, closed the harbour bridge for three hours on Monday. The animals ignored the traffic lights, and they ate most of a floral display. Commuters abandoned their buses and walked to work.

The bridge, a listed iron structure, carries 9,000 vehicles a day. Although nobody was hurt, the delay cost the fish market a morning's trade. The harbour office said that the gate had rusted through and that the farmer had offered to pay for the flowers.

The herd was finally lured away by a baker, whose van was full of warm rolls. "They followed me for a mile, and they never once overtook," she said. After the last goat left the bridge, the crowd cheered.

Built in 1887, the bridge has survived two floods and a drifting trawler. The council, which meets on Thursday, will discuss a cattle grid; the farmer would prefer a better gate. Drivers who missed a ferry can claim a refund until 30 June.
</text>
<layer name="Block">
  <maker stage="tokeniser" digest="e729f0a5fa0ac84f">
    <settings>{"name": "tokeniser", "settings": {}, "files": [{"file": "abbreviations.txt", "sha256": "2d85d4effec02cc7b86e5308a67ffcb1bccae4433bc1f6e98ffe43feb3b1de58"}, {"file": "abbreviations-closing.txt", "sha256": "6f0105bb937dd889aa87498eea875d8906651b14f6ef8f89ba8bc6cec9e5212b"}, {"file": "abbreviations-leading.txt", "sha256": "daf1f3c12b860e1843ac94bdba0d0f1f11d1c2570fb90805ae6c7b6f61e6eee9"}, {"file": "abbreviations-numbering.txt", "sha256": "74d499cdba98c1fee751ce05af2f04f762ad61c4fdd8c2920ae77af8983f7482"}, {"file": "calendar-names.txt", "sha256": "01111cca5d4b86c99f3122611839a0ab8354fd3796ebbb097baf8d9cbe2e4fd4"}, {"file": "lettered-nouns.txt", "sha256": "c2d7214bcc498a35b63c302420438a4d5cac2e2a4e685bff6dc081ebb8765c27"}, {"file": "sentence-openers.txt", "sha256": "4bd64853cb43edbd7264588982d8fd4c95e3024c6aa9e22ff9e3ac82e1af111d"}, {"file": "speech-tags.txt", "sha256": "6cd129c25fdcc1dfe8e330cd8a0cea83b7fd85a258b73201fcd336400f5e94b8"}, {"file": "unfinished.txt", "sha256": "fb75aa84be679e8024c6ac11fceabcdbc81a08b06bfa46c0054ab9784dd46117"}], "version": "0.1.0", "by_line": false}</settings>
  </maker>
  <column name="kind" type="string"/>
  <a start="0" end="34" kind="heading">Runaway Goats Close Harbour Bridge</a>
  <a start="36" end="288" kind="paragraph">A herd of goats, which e ... uses and walked to work.</a>
  <a start="290" end="545" kind="paragraph">The bridge, a listed iro ...  to pay for the flowers.</a>
  <a start="547" end="751" kind="paragraph">The herd was finally lur ... idge, the crowd cheered.</a>
  <a start="753" end="992" kind="paragraph">Built in 1887, the bridg ...  a refund until 30 June.</a>
</layer>
<layer name="Chunk">
  <maker stage="chunker" digest="e3b0c44298fc1c14">
    <settings>{"name": "chunker", "settings": {"triggers": ["CEV", "SSEV", "whom", "whose"]}, "files": [{"file": "calendar-names.txt", "sha256": "01111cca5d4b86c99f3122611839a0ab8354fd3796ebbb097baf8d9cbe2e4fd4"}, {"file": "clause-takers.txt", "sha256": "9766cba5c6ef375994fd622098b7b40f1f4e0de82bce12d579c4b67cbe075bd1"}, {"file": "content-nouns.txt", "sha256": "7e9ab57fd8904dbb70fd6c6a7ca418fdbf907d3185b8676ce1ac60a568af2693"}, {"file": "effect-verbs.txt", "sha256": "b12d745896175ba8a6cdc75b1d32a46a9fa957e5865c73d7c02a7b637fbaeec3"}, {"file": "group-nouns.txt", "sha256": "f7c13f5e78cfcc14ed198edfcc3a0d1a0e4a55be0ebea447f93c6839744ccd6b"}, {"file": "measure-nouns.txt", "sha256": "861e2c4858fa4404da47311d390ac1874ea2acd64f678312bfe4cba1cf96dace"}, {"file": "person-nouns.txt", "sha256": "08846d8b7f9e0ad4eca242217e7a2effdc57c59ce8d406f517e4b5e6cbc2708e"}, {"file": "reporting-verbs.txt", "sha256": "320cb908b9088cc7c41f7274f9798b22e8f638b8aa717162c7ea15d0f66f8797"}, {"file": "speech-verbs.txt", "sha256": "2604e3a538cce6312b178000fadfe421563e106445337bc2caa06760d63f985d"}, {"file": "time-nouns.txt", "sha256": "3bf0cefa0aab4b2e26889db13a95d1b7293e74d68d48aa71592c827defec3690"}], "version": "0.1.0", "by_line": false}</settings>
    <input layer="Parse" digest="6acf7ba69b1e2eea"/>
    <input layer="Pos" digest="e54c3fb1faab58e7"/>
    <input layer="Sentence" digest="55c9ff77510dcbf2"/>
    <input layer="Sign" digest="50316e521a537d5f"/>
    <input layer="Token" digest="6f8616db513b0873"/>
  </maker>
  <column name="label" type="string"/>
  <column name="role" type="string"/>
  <column name="confidence" type="string"/>
</layer>
<layer name="Gap">
  <maker stage="parser" digest="e3b0c44298fc1c14">
    <settings>{"name": "parser", "settings": {"model": "parser.onnx", "skip_simple": true}, "files": [{"file": "parser.onnx", "sha256": "2521237af496b289f3a767b196a7b65c02387a10b6beafb7f8b88034bfbda797"}, {"file": "grammar.txt", "sha256": "3776ae437c3427262ad8bf759393137fc564c847d9ffae6f94c0e5dae98c186f"}], "version": "0.1.0", "by_line": false}</settings>
    <input layer="Sentence" digest="55c9ff77510dcbf2"/>
    <input layer="Token" digest="6f8616db513b0873"/>
  </maker>
  <column name="confidence" type="string"/>
</layer>
<layer name="Parse">
  <maker stage="parser" digest="6acf7ba69b1e2eea">
    <settings>{"name": "parser", "settings": {"model": "parser.onnx", "skip_simple": true}, "files": [{"file": "parser.onnx", "sha256": "2521237af496b289f3a767b196a7b65c02387a10b6beafb7f8b88034bfbda797"}, {"file": "grammar.txt", "sha256": "3776ae437c3427262ad8bf759393137fc564c847d9ffae6f94c0e5dae98c186f"}], "version": "0.1.0", "by_line": false}</settings>
    <input layer="Sentence" digest="55c9ff77510dcbf2"/>
    <input layer="Token" digest="6f8616db513b0873"/>
  </maker>
  <column name="label" type="string"/>
  <column name="role" type="string"/>
  <column name="confidence" type="json"/>
  <a start="36" end="157" label="S" confidence="0.998">A herd of goats, which e ... r three hours on Monday.</a>
  <a start="36" end="103" label="NP" role="SBJ" confidence="0.982">A herd of goats, which e ... ide farm on Sunday night</a>
  <a start="36" end="51" label="NP" confidence="0.83">A herd of goats</a>
  <a start="36" end="42" label="NP" confidence="0.988">A herd</a>
  <a start="43" end="51" label="PP" confidence="0.835">of goats</a>
  <a start="46" end="51" label="NP" confidence="0.983">goats</a>
  <a start="53" end="103" label="SBAR" confidence="0.996">which escaped from a hil ... ide farm on Sunday night</a>
  <a start="53" end="58" label="WHNP" confidence="0.997">which</a>
  <a start="59" end="103" label="S" confidence="0.986">escaped from a hillside farm on Sunday night</a>
  <a start="59" end="103" label="VP" confidence="0.982">escaped from a hillside farm on Sunday night</a>
  <a start="67" end="87" label="PP" confidence="0.981">from a hillside farm</a>
  <a start="72" end="87" label="NP" confidence="0.995">a hillside farm</a>
  <a start="88" end="103" label="PP" role="TMP" confidence="0.97">on Sunday night</a>
  <a start="91" end="103" label="NP" confidence="0.971">Sunday night</a>
  <a start="105" end="156" label="VP" confidence="0.997">closed the harbour bridg ... or three hours on Monday</a>
  <a start="112" end="130" label="NP" confidence="0.994">the harbour bridge</a>
  <a start="131" end="146" label="PP" role="TMP" confidence="0.863">for three hours</a>
  <a start="135" end="146" label="NP" confidence="0.958">three hours</a>
  <a start="147" end="156" label="PP" role="TMP" confidence="0.993">on Monday</a>
  <a start="150" end="156" label="NP" confidence="0.995">Monday</a>
  <a start="158" end="236" label="S" confidence="0.997">The animals ignored the  ... ost of a floral display.</a>
  <a start="158" end="196" label="S" confidence="0.987">The animals ignored the traffic lights</a>
  <a start="158" end="169" label="NP" role="SBJ" confidence="0.998">The animals</a>
  <a start="170" end="196" label="VP" confidence="0.998">ignored the traffic lights</a>
  <a start="178" end="196" label="NP" confidence="0.999">the traffic lights</a>
  <a start="202" end="235" label="S" confidence="0.995">they ate most of a floral display</a>
  <a start="202" end="206" label="NP" role="SBJ" confidence="0.999">they</a>
  <a start="207" end="235" label="VP" confidence="0.999">ate most of a floral display</a>
  <a start="211" end="235" label="NP" confidence="0.94">most of a floral display</a>
  <a start="211" end="215" label="NP" confidence="0.71">most</a>
  <a start="216" end="235" label="PP" confidence="0.864">of a floral display</a>
  <a start="219" end="235" label="NP" confidence="0.766">a floral display</a>
  <a start="237" end="288" label="S" confidence="1.0">Commuters abandoned thei ... uses and walked to work.</a>
  <a start="237" end="246" label="NP" role="SBJ" confidence="0.998">Commuters</a>
  <a start="247" end="287" label="VP" confidence="0.998">abandoned their buses and walked to work</a>
  <a start="247" end="268" label="VP" confidence="0.995">abandoned their buses</a>
  <a start="257" end="268" label="NP" confidence="0.996">their buses</a>
  <a start="273" end="287" label="VP" confidence="0.998">walked to work</a>
  <a start="280" end="287" label="PP" confidence="0.648">to work</a>
  <a start="283" end="287" label="NP" confidence="0.819">work</a>
  <a start="290" end="356" label="S" confidence="0.999">The bridge, a listed iro ... es 9,000 vehicles a day.</a>
  <a start="290" end="325" label="NP" role="SBJ" confidence="0.999">The bridge, a listed iron structure</a>
  <a start="290" end="300" label="NP" confidence="0.999">The bridge</a>
  <a start="302" end="325" label="NP" confidence="0.996">a listed iron structure</a>
  <a start="327" end="355" label="VP" confidence="0.998">carries 9,000 vehicles a day</a>
  <a start="335" end="349" label="NP" confidence="0.992">9,000 vehicles</a>
  <a start="350" end="355" label="NP" role="TMP" confidence="0.983">a day</a>
  <a start="357" end="432" label="S" confidence="0.928">Although nobody was hurt ... arket a morning's trade.</a>
  <a start="357" end="381" label="SBAR" role="ADV" confidence="0.986">Although nobody was hurt</a>
  <a start="366" end="381" label="S" confidence="0.993">nobody was hurt</a>
  <a start="366" end="372" label="NP" role="SBJ" confidence="0.994">nobody</a>
  <a start="373" end="381" label="VP" confidence="0.998">was hurt</a>
  <a start="377" end="381" label="VP" confidence="0.613">hurt</a>
  <a start="383" end="392" label="NP" role="SBJ" confidence="0.995">the delay</a>
  <a start="393" end="431" label="VP" confidence="0.995">cost the fish market a morning's trade</a>
  <a start="398" end="413" label="NP" confidence="0.926">the fish market</a>
  <a start="414" end="431" label="NP" role="TMP" confidence="0.941">a morning's trade</a>
  <a start="414" end="425" label="NP" confidence="0.918">a morning's</a>
  <a start="433" end="545" label="S" confidence="0.999">The harbour office said  ...  to pay for the flowers.</a>
  <a start="433" end="451" label="NP" role="SBJ" confidence="0.998">The harbour office</a>
  <a start="452" end="544" label="VP" confidence="0.995">said that the gate had r ... d to pay for the flowers</a>
  <a start="457" end="544" label="SBAR" confidence="0.991">that the gate had rusted ... d to pay for the flowers</a>
  <a start="457" end="489" label="SBAR" confidence="0.882">that the gate had rusted through</a>
  <a start="462" end="489" label="S" confidence="0.992">the gate had rusted through</a>
  <a start="462" end="470" label="NP" role="SBJ" confidence="0.997">the gate</a>
  <a start="471" end="489" label="VP" confidence="0.995">had rusted through</a>
  <a start="475" end="489" label="VP" confidence="0.994">rusted through</a>
  <a start="482" end="489" label="PRT" confidence="0.753">through</a>
  <a start="494" end="544" label="SBAR" confidence="0.996">that the farmer had offe ... d to pay for the flowers</a>
  <a start="499" end="544" label="S" confidence="0.997">the farmer had offered to pay for the flowers</a>
  <a start="499" end="509" label="NP" role="SBJ" confidence="0.997">the farmer</a>
  <a start="510" end="544" label="VP" confidence="0.999">had offered to pay for the flowers</a>
  <a start="514" end="544" label="VP" confidence="0.998">offered to pay for the flowers</a>
  <a start="522" end="544" label="S" confidence="0.996">to pay for the flowers</a>
  <a start="522" end="544" label="VP" confidence="0.996">to pay for the flowers</a>
  <a start="525" end="544" label="VP" confidence="0.997">pay for the flowers</a>
  <a start="529" end="544" label="PP" confidence="0.993">for the flowers</a>
  <a start="533" end="544" label="NP" confidence="0.999">the flowers</a>
  <a start="547" end="624" label="S" confidence="0.999">The herd was finally lur ...  was full of warm rolls.</a>
  <a start="547" end="555" label="NP" role="SBJ" confidence="0.998">The herd</a>
  <a start="556" end="623" label="VP" confidence="0.995">was finally lured away b ... n was full of warm rolls</a>
  <a start="560" end="567" label="ADVP" role="TMP" confidence="0.994">finally</a>
  <a start="568" end="623" label="VP" confidence="0.983">lured away by a baker, w ... n was full of warm rolls</a>
  <a start="574" end="578" label="ADVP" confidence="0.796">away</a>
  <a start="579" end="623" label="PP" confidence="0.982">by a baker, whose van was full of warm rolls</a>
  <a start="582" end="623" label="NP" confidence="0.984">a baker, whose van was full of warm rolls</a>
  <a start="582" end="589" label="NP" confidence="0.99">a baker</a>
  <a start="591" end="623" label="SBAR" confidence="0.976">whose van was full of warm rolls</a>
  <a start="591" end="600" label="WHNP" confidence="0.981">whose van</a>
  <a start="601" end="623" label="S" confidence="0.985">was full of warm rolls</a>
  <a start="601" end="623" label="VP" confidence="0.993">was full of warm rolls</a>
  <a start="605" end="623" label="ADJP" role="PRD" confidence="0.962">full of warm rolls</a>
  <a start="605" end="609" label="ADJP" confidence="0.514">full</a>
  <a start="610" end="623" label="PP" confidence="0.997">of warm rolls</a>
  <a start="613" end="623" label="NP" confidence="0.994">warm rolls</a>
  <a start="625" end="695" label="S" confidence="0.996">"They followed me for a  ... nce overtook," she said.</a>
  <a start="626" end="683" label="S" role="TPC" confidence="0.753">They followed me for a m ... they never once overtook</a>
  <a start="626" end="653" label="S" confidence="0.974">They followed me for a mile</a>
  <a start="626" end="630" label="NP" role="SBJ" confidence="0.989">They</a>
  <a start="631" end="653" label="VP" confidence="0.991">followed me for a mile</a>
  <a start="640" end="642" label="NP" confidence="0.994">me</a>
  <a start="643" end="653" label="PP" role="TMP" confidence="0.956">for a mile</a>
  <a start="647" end="653" label="NP" confidence="0.991">a mile</a>
  <a start="659" end="683" label="S" confidence="0.954">they never once overtook</a>
  <a start="659" end="663" label="NP" role="SBJ" confidence="0.994">they</a>
  <a start="664" end="669" label="ADVP" role="TMP" confidence="0.756">never</a>
  <a start="670" end="674" label="ADVP" role="TMP" confidence="0.883">once</a>
  <a start="675" end="683" label="VP" confidence="0.956">overtook</a>
  <a start="686" end="689" label="NP" role="SBJ" confidence="0.99">she</a>
  <a start="690" end="694" label="VP" confidence="0.992">said</a>
  <a start="696" end="751" label="S" confidence="0.993">After the last goat left ... idge, the crowd cheered.</a>
  <a start="696" end="731" label="SBAR" role="TMP" confidence="0.71">After the last goat left the bridge</a>
  <a start="702" end="731" label="S" confidence="0.901">the last goat left the bridge</a>
  <a start="702" end="715" label="NP" role="SBJ" confidence="0.995">the last goat</a>
  <a start="716" end="731" label="VP" confidence="0.991">left the bridge</a>
  <a start="721" end="731" label="NP" confidence="0.995">the bridge</a>
  <a start="733" end="742" label="NP" role="SBJ" confidence="0.998">the crowd</a>
  <a start="743" end="750" label="VP" confidence="0.996">cheered</a>
  <a start="753" end="826" label="S" confidence="0.987">Built in 1887, the bridg ...  and a drifting trawler.</a>
  <a start="753" end="766" label="S" role="ADV" confidence="0.933">Built in 1887</a>
  <a start="753" end="766" label="VP" confidence="0.951">Built in 1887</a>
  <a start="759" end="766" label="PP" role="TMP" confidence="0.986">in 1887</a>
  <a start="762" end="766" label="NP" confidence="0.996">1887</a>
  <a start="768" end="778" label="NP" role="SBJ" confidence="0.999">the bridge</a>
  <a start="779" end="825" label="VP" confidence="0.988">has survived two floods and a drifting trawler</a>
  <a start="783" end="825" label="VP" confidence="0.994">survived two floods and a drifting trawler</a>
  <a start="792" end="825" label="NP" confidence="0.985">two floods and a drifting trawler</a>
  <a start="792" end="802" label="NP" confidence="0.992">two floods</a>
  <a start="807" end="825" label="NP" confidence="0.992">a drifting trawler</a>
  <a start="827" end="931" label="S" confidence="0.988">The council, which meets ... ld prefer a better gate.</a>
  <a start="827" end="891" label="S" confidence="0.985">The council, which meets ... ll discuss a cattle grid</a>
  <a start="827" end="863" label="NP" role="SBJ" confidence="0.978">The council, which meets on Thursday</a>
  <a start="827" end="838" label="NP" confidence="0.998">The council</a>
  <a start="840" end="863" label="SBAR" confidence="0.995">which meets on Thursday</a>
  <a start="840" end="845" label="WHNP" confidence="0.998">which</a>
  <a start="846" end="863" label="S" confidence="0.995">meets on Thursday</a>
  <a start="846" end="863" label="VP" confidence="0.996">meets on Thursday</a>
  <a start="852" end="863" label="PP" role="TMP" confidence="0.99">on Thursday</a>
  <a start="855" end="863" label="NP" confidence="0.976">Thursday</a>
  <a start="865" end="891" label="VP" confidence="0.985">will discuss a cattle grid</a>
  <a start="870" end="891" label="VP" confidence="0.991">discuss a cattle grid</a>
  <a start="878" end="891" label="NP" confidence="0.994">a cattle grid</a>
  <a start="893" end="930" label="S" confidence="0.993">the farmer would prefer a better gate</a>
  <a start="893" end="903" label="NP" role="SBJ" confidence="0.996">the farmer</a>
  <a start="904" end="930" label="VP" confidence="0.998">would prefer a better gate</a>
  <a start="910" end="930" label="VP" confidence="0.998">prefer a better gate</a>
  <a start="917" end="930" label="NP" confidence="0.998">a better gate</a>
  <a start="932" end="992" label="S" confidence="0.999">Drivers who missed a fer ...  a refund until 30 June.</a>
  <a start="932" end="958" label="NP" role="SBJ" confidence="0.993">Drivers who missed a ferry</a>
  <a start="932" end="939" label="NP" confidence="0.996">Drivers</a>
  <a start="940" end="958" label="SBAR" confidence="0.991">who missed a ferry</a>
  <a start="940" end="943" label="WHNP" confidence="0.996">who</a>
  <a start="944" end="958" label="S" confidence="0.995">missed a ferry</a>
  <a start="944" end="958" label="VP" confidence="0.997">missed a ferry</a>
  <a start="951" end="958" label="NP" confidence="0.998">a ferry</a>
  <a start="959" end="991" label="VP" confidence="0.997">can claim a refund until 30 June</a>
  <a start="963" end="991" label="VP" confidence="0.999">claim a refund until 30 June</a>
  <a start="969" end="977" label="NP" confidence="0.994">a refund</a>
  <a start="978" end="991" label="PP" role="TMP" confidence="0.985">until 30 June</a>
  <a start="984" end="991" label="NP" confidence="0.983">30 June</a>
</layer>
<layer name="ParserTag">
  <maker stage="parser" digest="538c5c9903141b18">
    <settings>{"name": "parser", "settings": {"model": "parser.onnx", "skip_simple": true}, "files": [{"file": "parser.onnx", "sha256": "2521237af496b289f3a767b196a7b65c02387a10b6beafb7f8b88034bfbda797"}, {"file": "grammar.txt", "sha256": "3776ae437c3427262ad8bf759393137fc564c847d9ffae6f94c0e5dae98c186f"}], "version": "0.1.0", "by_line": false}</settings>
    <input layer="Sentence" digest="55c9ff77510dcbf2"/>
    <input layer="Token" digest="6f8616db513b0873"/>
  </maker>
  <column name="tag" type="string"/>
  <a start="36" end="37" tag="DT">A</a>
  <a start="38" end="42" tag="NN">herd</a>
  <a start="43" end="45" tag="IN">of</a>
  <a start="46" end="51" tag="NNS">goats</a>
  <a start="51" end="52" tag=",">,</a>
  <a start="53" end="58" tag="WDT">which</a>
  <a start="59" end="66" tag="VBD">escaped</a>
  <a start="67" end="71" tag="IN">from</a>
  <a start="72" end="73" tag="DT">a</a>
  <a start="74" end="82" tag="NN">hillside</a>
  <a start="83" end="87" tag="NN">farm</a>
  <a start="88" end="90" tag="IN">on</a>
  <a start="91" end="97" tag="NNP">Sunday</a>
  <a start="98" end="103" tag="NN">night</a>
  <a start="103" end="104" tag=",">,</a>
  <a start="105" end="111" tag="VBD">closed</a>
  <a start="112" end="115" tag="DT">the</a>
  <a start="116" end="123" tag="NN">harbour</a>
  <a start="124" end="130" tag="NN">bridge</a>
  <a start="131" end="134" tag="IN">for</a>
  <a start="135" end="140" tag="CD">three</a>
  <a start="141" end="146" tag="NNS">hours</a>
  <a start="147" end="149" tag="IN">on</a>
  <a start="150" end="156" tag="NNP">Monday</a>
  <a start="156" end="157" tag=".">.</a>
  <a start="158" end="161" tag="DT">The</a>
  <a start="162" end="169" tag="NNS">animals</a>
  <a start="170" end="177" tag="VBD">ignored</a>
  <a start="178" end="181" tag="DT">the</a>
  <a start="182" end="189" tag="NN">traffic</a>
  <a start="190" end="196" tag="NNS">lights</a>
  <a start="196" end="197" tag=",">,</a>
  <a start="198" end="201" tag="CC">and</a>
  <a start="202" end="206" tag="PRP">they</a>
  <a start="207" end="210" tag="VBD">ate</a>
  <a start="211" end="215" tag="JJS">most</a>
  <a start="216" end="218" tag="IN">of</a>
  <a start="219" end="220" tag="DT">a</a>
  <a start="221" end="227" tag="JJ">floral</a>
  <a start="228" end="235" tag="NN">display</a>
  <a start="235" end="236" tag=".">.</a>
  <a start="237" end="246" tag="NNS">Commuters</a>
  <a start="247" end="256" tag="VBD">abandoned</a>
  <a start="257" end="262" tag="PRP$">their</a>
  <a start="263" end="268" tag="NNS">buses</a>
  <a start="269" end="272" tag="CC">and</a>
  <a start="273" end="279" tag="VBD">walked</a>
  <a start="280" end="282" tag="IN">to</a>
  <a start="283" end="287" tag="NN">work</a>
  <a start="287" end="288" tag=".">.</a>
  <a start="290" end="293" tag="DT">The</a>
  <a start="294" end="300" tag="NN">bridge</a>
  <a start="300" end="301" tag=",">,</a>
  <a start="302" end="303" tag="DT">a</a>
  <a start="304" end="310" tag="VBN">listed</a>
  <a start="311" end="315" tag="NN">iron</a>
  <a start="316" end="325" tag="NN">structure</a>
  <a start="325" end="326" tag=",">,</a>
  <a start="327" end="334" tag="VBZ">carries</a>
  <a start="335" end="340" tag="CD">9,000</a>
  <a start="341" end="349" tag="NNS">vehicles</a>
  <a start="350" end="351" tag="DT">a</a>
  <a start="352" end="355" tag="NN">day</a>
  <a start="355" end="356" tag=".">.</a>
  <a start="357" end="365" tag="IN">Although</a>
  <a start="366" end="372" tag="NN">nobody</a>
  <a start="373" end="376" tag="VBD">was</a>
  <a start="377" end="381" tag="VBN">hurt</a>
  <a start="381" end="382" tag=",">,</a>
  <a start="383" end="386" tag="DT">the</a>
  <a start="387" end="392" tag="NN">delay</a>
  <a start="393" end="397" tag="VBD">cost</a>
  <a start="398" end="401" tag="DT">the</a>
  <a start="402" end="406" tag="NN">fish</a>
  <a start="407" end="413" tag="NN">market</a>
  <a start="414" end="415" tag="DT">a</a>
  <a start="416" end="423" tag="NN">morning</a>
  <a start="423" end="425" tag="POS">'s</a>
  <a start="426" end="431" tag="NN">trade</a>
  <a start="431" end="432" tag=".">.</a>
  <a start="433" end="436" tag="DT">The</a>
  <a start="437" end="444" tag="NN">harbour</a>
  <a start="445" end="451" tag="NN">office</a>
  <a start="452" end="456" tag="VBD">said</a>
  <a start="457" end="461" tag="IN">that</a>
  <a start="462" end="465" tag="DT">the</a>
  <a start="466" end="470" tag="NN">gate</a>
  <a start="471" end="474" tag="VBD">had</a>
  <a start="475" end="481" tag="VBN">rusted</a>
  <a start="482" end="489" tag="RP">through</a>
  <a start="490" end="493" tag="CC">and</a>
  <a start="494" end="498" tag="IN">that</a>
  <a start="499" end="502" tag="DT">the</a>
  <a start="503" end="509" tag="NN">farmer</a>
  <a start="510" end="513" tag="VBD">had</a>
  <a start="514" end="521" tag="VBN">offered</a>
  <a start="522" end="524" tag="TO">to</a>
  <a start="525" end="528" tag="VB">pay</a>
  <a start="529" end="532" tag="IN">for</a>
  <a start="533" end="536" tag="DT">the</a>
  <a start="537" end="544" tag="NNS">flowers</a>
  <a start="544" end="545" tag=".">.</a>
  <a start="547" end="550" tag="DT">The</a>
  <a start="551" end="555" tag="NN">herd</a>
  <a start="556" end="559" tag="VBD">was</a>
  <a start="560" end="567" tag="RB">finally</a>
  <a start="568" end="573" tag="VBN">lured</a>
  <a start="574" end="578" tag="RB">away</a>
  <a start="579" end="581" tag="IN">by</a>
  <a start="582" end="583" tag="DT">a</a>
  <a start="584" end="589" tag="NN">baker</a>
  <a start="589" end="590" tag=",">,</a>
  <a start="591" end="596" tag="WP$">whose</a>
  <a start="597" end="600" tag="NN">van</a>
  <a start="601" end="604" tag="VBD">was</a>
  <a start="605" end="609" tag="JJ">full</a>
  <a start="610" end="612" tag="IN">of</a>
  <a start="613" end="617" tag="JJ">warm</a>
  <a start="618" end="623" tag="NNS">rolls</a>
  <a start="623" end="624" tag=".">.</a>
  <a start="625" end="626" tag="``">"</a>
  <a start="626" end="630" tag="PRP">They</a>
  <a start="631" end="639" tag="VBD">followed</a>
  <a start="640" end="642" tag="PRP">me</a>
  <a start="643" end="646" tag="IN">for</a>
  <a start="647" end="648" tag="DT">a</a>
  <a start="649" end="653" tag="NN">mile</a>
  <a start="653" end="654" tag=",">,</a>
  <a start="655" end="658" tag="CC">and</a>
  <a start="659" end="663" tag="PRP">they</a>
  <a start="664" end="669" tag="RB">never</a>
  <a start="670" end="674" tag="RB">once</a>
  <a start="675" end="683" tag="VBD">overtook</a>
  <a start="683" end="684" tag=",">,</a>
  <a start="684" end="685" tag="''">"</a>
  <a start="686" end="689" tag="PRP">she</a>
  <a start="690" end="694" tag="VBD">said</a>
  <a start="694" end="695" tag=".">.</a>
  <a start="696" end="701" tag="IN">After</a>
  <a start="702" end="705" tag="DT">the</a>
  <a start="706" end="710" tag="JJ">last</a>
  <a start="711" end="715" tag="NN">goat</a>
  <a start="716" end="720" tag="VBD">left</a>
  <a start="721" end="724" tag="DT">the</a>
  <a start="725" end="731" tag="NN">bridge</a>
  <a start="731" end="732" tag=",">,</a>
  <a start="733" end="736" tag="DT">the</a>
  <a start="737" end="742" tag="NN">crowd</a>
  <a start="743" end="750" tag="VBD">cheered</a>
  <a start="750" end="751" tag=".">.</a>
  <a start="753" end="758" tag="VBN">Built</a>
  <a start="759" end="761" tag="IN">in</a>
  <a start="762" end="766" tag="CD">1887</a>
  <a start="766" end="767" tag=",">,</a>
  <a start="768" end="771" tag="DT">the</a>
  <a start="772" end="778" tag="NN">bridge</a>
  <a start="779" end="782" tag="VBZ">has</a>
  <a start="783" end="791" tag="VBN">survived</a>
  <a start="792" end="795" tag="CD">two</a>
  <a start="796" end="802" tag="NNS">floods</a>
  <a start="803" end="806" tag="CC">and</a>
  <a start="807" end="808" tag="DT">a</a>
  <a start="809" end="817" tag="VBG">drifting</a>
  <a start="818" end="825" tag="NN">trawler</a>
  <a start="825" end="826" tag=".">.</a>
  <a start="827" end="830" tag="DT">The</a>
  <a start="831" end="838" tag="NN">council</a>
  <a start="838" end="839" tag=",">,</a>
  <a start="840" end="845" tag="WDT">which</a>
  <a start="846" end="851" tag="VBZ">meets</a>
  <a start="852" end="854" tag="IN">on</a>
  <a start="855" end="863" tag="NNP">Thursday</a>
  <a start="863" end="864" tag=",">,</a>
  <a start="865" end="869" tag="MD">will</a>
  <a start="870" end="877" tag="VB">discuss</a>
  <a start="878" end="879" tag="DT">a</a>
  <a start="880" end="886" tag="NN">cattle</a>
  <a start="887" end="891" tag="NN">grid</a>
  <a start="891" end="892" tag=":">;</a>
  <a start="893" end="896" tag="DT">the</a>
  <a start="897" end="903" tag="NN">farmer</a>
  <a start="904" end="909" tag="MD">would</a>
  <a start="910" end="916" tag="VB">prefer</a>
  <a start="917" end="918" tag="DT">a</a>
  <a start="919" end="925" tag="JJR">better</a>
  <a start="926" end="930" tag="NN">gate</a>
  <a start="930" end="931" tag=".">.</a>
  <a start="932" end="939" tag="NNS">Drivers</a>
  <a start="940" end="943" tag="WP">who</a>
  <a start="944" end="950" tag="VBD">missed</a>
  <a start="951" end="952" tag="DT">a</a>
  <a start="953" end="958" tag="NN">ferry</a>
  <a start="959" end="962" tag="MD">can</a>
  <a start="963" end="968" tag="VB">claim</a>
  <a start="969" end="970" tag="DT">a</a>
  <a start="971" end="977" tag="NN">refund</a>
  <a start="978" end="983" tag="IN">until</a>
  <a start="984" end="986" tag="CD">30</a>
  <a start="987" end="991" tag="NNP">June</a>
  <a start="991" end="992" tag=".">.</a>
</layer>
<layer name="Pos">
  <maker stage="brill-tagger" digest="e54c3fb1faab58e7">
    <settings>{"name": "brill-tagger", "settings": {"model": "brill.txt"}, "files": [{"file": "brill.txt", "sha256": "6898ebae647c979b96ecac718fda057563913e70407cb7a9c277cc69ead429d8"}], "version": "0.1.0", "by_line": false}</settings>
    <input layer="ParserTag" digest="538c5c9903141b18"/>
    <input layer="Sentence" digest="55c9ff77510dcbf2"/>
    <input layer="Token" digest="6f8616db513b0873"/>
  </maker>
  <column name="tag" type="string"/>
  <a start="0" end="7" tag="JJ">Runaway</a>
  <a start="8" end="13" tag="NNS">Goats</a>
  <a start="14" end="19" tag="VBP">Close</a>
  <a start="20" end="27" tag="NNP">Harbour</a>
  <a start="28" end="34" tag="NNP">Bridge</a>
  <a start="36" end="37" tag="DT">A</a>
  <a start="38" end="42" tag="NN">herd</a>
  <a start="43" end="45" tag="IN">of</a>
  <a start="46" end="51" tag="NNS">goats</a>
  <a start="51" end="52" tag=",">,</a>
  <a start="53" end="58" tag="WDT">which</a>
  <a start="59" end="66" tag="VBD">escaped</a>
  <a start="67" end="71" tag="IN">from</a>
  <a start="72" end="73" tag="DT">a</a>
  <a start="74" end="82" tag="NN">hillside</a>
  <a start="83" end="87" tag="NN">farm</a>
  <a start="88" end="90" tag="IN">on</a>
  <a start="91" end="97" tag="NNP">Sunday</a>
  <a start="98" end="103" tag="NN">night</a>
  <a start="103" end="104" tag=",">,</a>
  <a start="105" end="111" tag="VBD">closed</a>
  <a start="112" end="115" tag="DT">the</a>
  <a start="116" end="123" tag="NN">harbour</a>
  <a start="124" end="130" tag="NN">bridge</a>
  <a start="131" end="134" tag="IN">for</a>
  <a start="135" end="140" tag="CD">three</a>
  <a start="141" end="146" tag="NNS">hours</a>
  <a start="147" end="149" tag="IN">on</a>
  <a start="150" end="156" tag="NNP">Monday</a>
  <a start="156" end="157" tag=".">.</a>
  <a start="158" end="161" tag="DT">The</a>
  <a start="162" end="169" tag="NNS">animals</a>
  <a start="170" end="177" tag="VBD">ignored</a>
  <a start="178" end="181" tag="DT">the</a>
  <a start="182" end="189" tag="NN">traffic</a>
  <a start="190" end="196" tag="NNS">lights</a>
  <a start="196" end="197" tag=",">,</a>
  <a start="198" end="201" tag="CC">and</a>
  <a start="202" end="206" tag="PRP">they</a>
  <a start="207" end="210" tag="VBD">ate</a>
  <a start="211" end="215" tag="JJS">most</a>
  <a start="216" end="218" tag="IN">of</a>
  <a start="219" end="220" tag="DT">a</a>
  <a start="221" end="227" tag="JJ">floral</a>
  <a start="228" end="235" tag="NN">display</a>
  <a start="235" end="236" tag=".">.</a>
  <a start="237" end="246" tag="NNS">Commuters</a>
  <a start="247" end="256" tag="VBD">abandoned</a>
  <a start="257" end="262" tag="PRP$">their</a>
  <a start="263" end="268" tag="NNS">buses</a>
  <a start="269" end="272" tag="CC">and</a>
  <a start="273" end="279" tag="VBD">walked</a>
  <a start="280" end="282" tag="IN">to</a>
  <a start="283" end="287" tag="NN">work</a>
  <a start="287" end="288" tag=".">.</a>
  <a start="290" end="293" tag="DT">The</a>
  <a start="294" end="300" tag="NN">bridge</a>
  <a start="300" end="301" tag=",">,</a>
  <a start="302" end="303" tag="DT">a</a>
  <a start="304" end="310" tag="VBN">listed</a>
  <a start="311" end="315" tag="NN">iron</a>
  <a start="316" end="325" tag="NN">structure</a>
  <a start="325" end="326" tag=",">,</a>
  <a start="327" end="334" tag="VBZ">carries</a>
  <a start="335" end="340" tag="CD">9,000</a>
  <a start="341" end="349" tag="NNS">vehicles</a>
  <a start="350" end="351" tag="DT">a</a>
  <a start="352" end="355" tag="NN">day</a>
  <a start="355" end="356" tag=".">.</a>
  <a start="357" end="365" tag="IN">Although</a>
  <a start="366" end="372" tag="NN">nobody</a>
  <a start="373" end="376" tag="VBD">was</a>
  <a start="377" end="381" tag="VBN">hurt</a>
  <a start="381" end="382" tag=",">,</a>
  <a start="383" end="386" tag="DT">the</a>
  <a start="387" end="392" tag="NN">delay</a>
  <a start="393" end="397" tag="VBD">cost</a>
  <a start="398" end="401" tag="DT">the</a>
  <a start="402" end="406" tag="NN">fish</a>
  <a start="407" end="413" tag="NN">market</a>
  <a start="414" end="415" tag="DT">a</a>
  <a start="416" end="423" tag="NN">morning</a>
  <a start="423" end="425" tag="POS">'s</a>
  <a start="426" end="431" tag="NN">trade</a>
  <a start="431" end="432" tag=".">.</a>
  <a start="433" end="436" tag="DT">The</a>
  <a start="437" end="444" tag="NN">harbour</a>
  <a start="445" end="451" tag="NN">office</a>
  <a start="452" end="456" tag="VBD">said</a>
  <a start="457" end="461" tag="IN">that</a>
  <a start="462" end="465" tag="DT">the</a>
  <a start="466" end="470" tag="NN">gate</a>
  <a start="471" end="474" tag="VBD">had</a>
  <a start="475" end="481" tag="VBN">rusted</a>
  <a start="482" end="489" tag="RP">through</a>
  <a start="490" end="493" tag="CC">and</a>
  <a start="494" end="498" tag="IN">that</a>
  <a start="499" end="502" tag="DT">the</a>
  <a start="503" end="509" tag="NN">farmer</a>
  <a start="510" end="513" tag="VBD">had</a>
  <a start="514" end="521" tag="VBN">offered</a>
  <a start="522" end="524" tag="TO">to</a>
  <a start="525" end="528" tag="VB">pay</a>
  <a start="529" end="532" tag="IN">for</a>
  <a start="533" end="536" tag="DT">the</a>
  <a start="537" end="544" tag="NNS">flowers</a>
  <a start="544" end="545" tag=".">.</a>
  <a start="547" end="550" tag="DT">The</a>
  <a start="551" end="555" tag="NN">herd</a>
  <a start="556" end="559" tag="VBD">was</a>
  <a start="560" end="567" tag="RB">finally</a>
  <a start="568" end="573" tag="VBN">lured</a>
  <a start="574" end="578" tag="RB">away</a>
  <a start="579" end="581" tag="IN">by</a>
  <a start="582" end="583" tag="DT">a</a>
  <a start="584" end="589" tag="NN">baker</a>
  <a start="589" end="590" tag=",">,</a>
  <a start="591" end="596" tag="WP$">whose</a>
  <a start="597" end="600" tag="NN">van</a>
  <a start="601" end="604" tag="VBD">was</a>
  <a start="605" end="609" tag="JJ">full</a>
  <a start="610" end="612" tag="IN">of</a>
  <a start="613" end="617" tag="JJ">warm</a>
  <a start="618" end="623" tag="NNS">rolls</a>
  <a start="623" end="624" tag=".">.</a>
  <a start="625" end="626" tag="``">"</a>
  <a start="626" end="630" tag="PRP">They</a>
  <a start="631" end="639" tag="VBD">followed</a>
  <a start="640" end="642" tag="PRP">me</a>
  <a start="643" end="646" tag="IN">for</a>
  <a start="647" end="648" tag="DT">a</a>
  <a start="649" end="653" tag="NN">mile</a>
  <a start="653" end="654" tag=",">,</a>
  <a start="655" end="658" tag="CC">and</a>
  <a start="659" end="663" tag="PRP">they</a>
  <a start="664" end="669" tag="RB">never</a>
  <a start="670" end="674" tag="RB">once</a>
  <a start="675" end="683" tag="VBD">overtook</a>
  <a start="683" end="684" tag=",">,</a>
  <a start="684" end="685" tag="''">"</a>
  <a start="686" end="689" tag="PRP">she</a>
  <a start="690" end="694" tag="VBD">said</a>
  <a start="694" end="695" tag=".">.</a>
  <a start="696" end="701" tag="IN">After</a>
  <a start="702" end="705" tag="DT">the</a>
  <a start="706" end="710" tag="JJ">last</a>
  <a start="711" end="715" tag="NN">goat</a>
  <a start="716" end="720" tag="VBD">left</a>
  <a start="721" end="724" tag="DT">the</a>
  <a start="725" end="731" tag="NN">bridge</a>
  <a start="731" end="732" tag=",">,</a>
  <a start="733" end="736" tag="DT">the</a>
  <a start="737" end="742" tag="NN">crowd</a>
  <a start="743" end="750" tag="VBD">cheered</a>
  <a start="750" end="751" tag=".">.</a>
  <a start="753" end="758" tag="VBN">Built</a>
  <a start="759" end="761" tag="IN">in</a>
  <a start="762" end="766" tag="CD">1887</a>
  <a start="766" end="767" tag=",">,</a>
  <a start="768" end="771" tag="DT">the</a>
  <a start="772" end="778" tag="NN">bridge</a>
  <a start="779" end="782" tag="VBZ">has</a>
  <a start="783" end="791" tag="VBN">survived</a>
  <a start="792" end="795" tag="CD">two</a>
  <a start="796" end="802" tag="NNS">floods</a>
  <a start="803" end="806" tag="CC">and</a>
  <a start="807" end="808" tag="DT">a</a>
  <a start="809" end="817" tag="VBG">drifting</a>
  <a start="818" end="825" tag="NN">trawler</a>
  <a start="825" end="826" tag=".">.</a>
  <a start="827" end="830" tag="DT">The</a>
  <a start="831" end="838" tag="NN">council</a>
  <a start="838" end="839" tag=",">,</a>
  <a start="840" end="845" tag="WDT">which</a>
  <a start="846" end="851" tag="VBZ">meets</a>
  <a start="852" end="854" tag="IN">on</a>
  <a start="855" end="863" tag="NNP">Thursday</a>
  <a start="863" end="864" tag=",">,</a>
  <a start="865" end="869" tag="MD">will</a>
  <a start="870" end="877" tag="VB">discuss</a>
  <a start="878" end="879" tag="DT">a</a>
  <a start="880" end="886" tag="NN">cattle</a>
  <a start="887" end="891" tag="NN">grid</a>
  <a start="891" end="892" tag=":">;</a>
  <a start="893" end="896" tag="DT">the</a>
  <a start="897" end="903" tag="NN">farmer</a>
  <a start="904" end="909" tag="MD">would</a>
  <a start="910" end="916" tag="VB">prefer</a>
  <a start="917" end="918" tag="DT">a</a>
  <a start="919" end="925" tag="JJR">better</a>
  <a start="926" end="930" tag="NN">gate</a>
  <a start="930" end="931" tag=".">.</a>
  <a start="932" end="939" tag="NNS">Drivers</a>
  <a start="940" end="943" tag="WP">who</a>
  <a start="944" end="950" tag="VBD">missed</a>
  <a start="951" end="952" tag="DT">a</a>
  <a start="953" end="958" tag="NN">ferry</a>
  <a start="959" end="962" tag="MD">can</a>
  <a start="963" end="968" tag="VB">claim</a>
  <a start="969" end="970" tag="DT">a</a>
  <a start="971" end="977" tag="NN">refund</a>
  <a start="978" end="983" tag="IN">until</a>
  <a start="984" end="986" tag="CD">30</a>
  <a start="987" end="991" tag="NNP">June</a>
  <a start="991" end="992" tag=".">.</a>
</layer>
<layer name="Sentence">
  <maker stage="tokeniser" digest="55c9ff77510dcbf2">
    <settings>{"name": "tokeniser", "settings": {}, "files": [{"file": "abbreviations.txt", "sha256": "2d85d4effec02cc7b86e5308a67ffcb1bccae4433bc1f6e98ffe43feb3b1de58"}, {"file": "abbreviations-closing.txt", "sha256": "6f0105bb937dd889aa87498eea875d8906651b14f6ef8f89ba8bc6cec9e5212b"}, {"file": "abbreviations-leading.txt", "sha256": "daf1f3c12b860e1843ac94bdba0d0f1f11d1c2570fb90805ae6c7b6f61e6eee9"}, {"file": "abbreviations-numbering.txt", "sha256": "74d499cdba98c1fee751ce05af2f04f762ad61c4fdd8c2920ae77af8983f7482"}, {"file": "calendar-names.txt", "sha256": "01111cca5d4b86c99f3122611839a0ab8354fd3796ebbb097baf8d9cbe2e4fd4"}, {"file": "lettered-nouns.txt", "sha256": "c2d7214bcc498a35b63c302420438a4d5cac2e2a4e685bff6dc081ebb8765c27"}, {"file": "sentence-openers.txt", "sha256": "4bd64853cb43edbd7264588982d8fd4c95e3024c6aa9e22ff9e3ac82e1af111d"}, {"file": "speech-tags.txt", "sha256": "6cd129c25fdcc1dfe8e330cd8a0cea83b7fd85a258b73201fcd336400f5e94b8"}, {"file": "unfinished.txt", "sha256": "fb75aa84be679e8024c6ac11fceabcdbc81a08b06bfa46c0054ab9784dd46117"}], "version": "0.1.0", "by_line": false}</settings>
  </maker>
  <a start="0" end="34">Runaway Goats Close Harbour Bridge</a>
  <a start="36" end="157">A herd of goats, which e ... r three hours on Monday.</a>
  <a start="158" end="236">The animals ignored the  ... ost of a floral display.</a>
  <a start="237" end="288">Commuters abandoned thei ... uses and walked to work.</a>
  <a start="290" end="356">The bridge, a listed iro ... es 9,000 vehicles a day.</a>
  <a start="357" end="432">Although nobody was hurt ... arket a morning's trade.</a>
  <a start="433" end="545">The harbour office said  ...  to pay for the flowers.</a>
  <a start="547" end="624">The herd was finally lur ...  was full of warm rolls.</a>
  <a start="625" end="695">"They followed me for a  ... nce overtook," she said.</a>
  <a start="696" end="751">After the last goat left ... idge, the crowd cheered.</a>
  <a start="753" end="826">Built in 1887, the bridg ...  and a drifting trawler.</a>
  <a start="827" end="931">The council, which meets ... ld prefer a better gate.</a>
  <a start="932" end="992">Drivers who missed a fer ...  a refund until 30 June.</a>
</layer>
<layer name="Sign">
  <maker stage="sign-tagger" digest="50316e521a537d5f">
    <settings>{"name": "sign-tagger", "settings": {"model": "signs.npz"}, "files": [{"file": "signs.npz", "sha256": "112592359a55db46fe16b49ddef75cce3196d5bc19d1ddcaa741771644755b94"}, {"file": "adjective-prefixes.txt", "sha256": "5eeb216783deef7a5e88a85cfee3c8a5439d498130b3cc4ce2ece62d4f07f4cc"}, {"file": "fixed-phrases.txt", "sha256": "d9667460b7947bd2321ec99e9d699bb1e53c3bd33f0a53d057546a16119386aa"}, {"file": "forms-of-address.txt", "sha256": "eb1acafa9d2a08c2a5bbc1a377e346b123f8fe18ed7fd49438de1147f3b9f712"}, {"file": "institutions.txt", "sha256": "9380d13faf5a12b595dcb8f36668352417da9f0992f168f126bbebcb8f988b26"}, {"file": "interjections.txt", "sha256": "5cf79a7f655daa0701e82f811a259fb41de852eddc13c731e009ef97b8189338"}, {"file": "reporting-verbs.txt", "sha256": "320cb908b9088cc7c41f7274f9798b22e8f638b8aa717162c7ea15d0f66f8797"}, {"file": "speech-tags.txt", "sha256": "6cd129c25fdcc1dfe8e330cd8a0cea83b7fd85a258b73201fcd336400f5e94b8"}, {"file": "weekdays.txt", "sha256": "5f8654a2fba9c743e52f9bc516963cc2fe05f870581232bacf850ff8f52f1966"}], "version": "0.1.0", "by_line": false}</settings>
    <input layer="Parse" digest="6acf7ba69b1e2eea"/>
    <input layer="Pos" digest="e54c3fb1faab58e7"/>
    <input layer="Sentence" digest="55c9ff77510dcbf2"/>
    <input layer="Token" digest="6f8616db513b0873"/>
  </maker>
  <column name="tag" type="string"/>
  <column name="confidence" type="json"/>
  <a start="51" end="58" tag="SSEV" confidence="0.995">, which</a>
  <a start="103" end="104" tag="ESEV" confidence="0.99">,</a>
  <a start="196" end="201" tag="CEV" confidence="0.994">, and</a>
  <a start="269" end="272" tag="CMV1" confidence="0.994">and</a>
  <a start="300" end="301" tag="SSMN" confidence="0.964">,</a>
  <a start="325" end="326" tag="ESMN" confidence="0.993">,</a>
  <a start="381" end="382" tag="ESEV" confidence="0.994">,</a>
  <a start="457" end="461" tag="SSEV" confidence="0.995">that</a>
  <a start="490" end="493" tag="CEV" confidence="0.988">and</a>
  <a start="494" end="498" tag="SSEV" confidence="0.995">that</a>
  <a start="589" end="590" tag="SSEV" confidence="0.993">,</a>
  <a start="653" end="658" tag="CEV" confidence="0.991">, and</a>
  <a start="683" end="684" tag="ESCM" confidence="0.984">,</a>
  <a start="731" end="732" tag="ESEV" confidence="0.988">,</a>
  <a start="766" end="767" tag="ESMV" confidence="0.979">,</a>
  <a start="803" end="806" tag="CMN1" confidence="0.942">and</a>
  <a start="838" end="845" tag="SSEV" confidence="0.995">, which</a>
  <a start="863" end="864" tag="ESEV" confidence="0.981">,</a>
  <a start="891" end="892" tag="CEV" confidence="0.995">;</a>
  <a start="940" end="943" tag="SSEV" confidence="0.994">who</a>
</layer>
<layer name="Token">
  <maker stage="tokeniser" digest="6f8616db513b0873">
    <settings>{"name": "tokeniser", "settings": {}, "files": [{"file": "abbreviations.txt", "sha256": "2d85d4effec02cc7b86e5308a67ffcb1bccae4433bc1f6e98ffe43feb3b1de58"}, {"file": "abbreviations-closing.txt", "sha256": "6f0105bb937dd889aa87498eea875d8906651b14f6ef8f89ba8bc6cec9e5212b"}, {"file": "abbreviations-leading.txt", "sha256": "daf1f3c12b860e1843ac94bdba0d0f1f11d1c2570fb90805ae6c7b6f61e6eee9"}, {"file": "abbreviations-numbering.txt", "sha256": "74d499cdba98c1fee751ce05af2f04f762ad61c4fdd8c2920ae77af8983f7482"}, {"file": "calendar-names.txt", "sha256": "01111cca5d4b86c99f3122611839a0ab8354fd3796ebbb097baf8d9cbe2e4fd4"}, {"file": "lettered-nouns.txt", "sha256": "c2d7214bcc498a35b63c302420438a4d5cac2e2a4e685bff6dc081ebb8765c27"}, {"file": "sentence-openers.txt", "sha256": "4bd64853cb43edbd7264588982d8fd4c95e3024c6aa9e22ff9e3ac82e1af111d"}, {"file": "speech-tags.txt", "sha256": "6cd129c25fdcc1dfe8e330cd8a0cea83b7fd85a258b73201fcd336400f5e94b8"}, {"file": "unfinished.txt", "sha256": "fb75aa84be679e8024c6ac11fceabcdbc81a08b06bfa46c0054ab9784dd46117"}], "version": "0.1.0", "by_line": false}</settings>
  </maker>
  <a start="0" end="7">Runaway</a>
  <a start="8" end="13">Goats</a>
  <a start="14" end="19">Close</a>
  <a start="20" end="27">Harbour</a>
  <a start="28" end="34">Bridge</a>
  <a start="36" end="37">A</a>
  <a start="38" end="42">herd</a>
  <a start="43" end="45">of</a>
  <a start="46" end="51">goats</a>
  <a start="51" end="52">,</a>
  <a start="53" end="58">which</a>
  <a start="59" end="66">escaped</a>
  <a start="67" end="71">from</a>
  <a start="72" end="73">a</a>
  <a start="74" end="82">hillside</a>
  <a start="83" end="87">farm</a>
  <a start="88" end="90">on</a>
  <a start="91" end="97">Sunday</a>
  <a start="98" end="103">night</a>
  <a start="103" end="104">,</a>
  <a start="105" end="111">closed</a>
  <a start="112" end="115">the</a>
  <a start="116" end="123">harbour</a>
  <a start="124" end="130">bridge</a>
  <a start="131" end="134">for</a>
  <a start="135" end="140">three</a>
  <a start="141" end="146">hours</a>
  <a start="147" end="149">on</a>
  <a start="150" end="156">Monday</a>
  <a start="156" end="157">.</a>
  <a start="158" end="161">The</a>
  <a start="162" end="169">animals</a>
  <a start="170" end="177">ignored</a>
  <a start="178" end="181">the</a>
  <a start="182" end="189">traffic</a>
  <a start="190" end="196">lights</a>
  <a start="196" end="197">,</a>
  <a start="198" end="201">and</a>
  <a start="202" end="206">they</a>
  <a start="207" end="210">ate</a>
  <a start="211" end="215">most</a>
  <a start="216" end="218">of</a>
  <a start="219" end="220">a</a>
  <a start="221" end="227">floral</a>
  <a start="228" end="235">display</a>
  <a start="235" end="236">.</a>
  <a start="237" end="246">Commuters</a>
  <a start="247" end="256">abandoned</a>
  <a start="257" end="262">their</a>
  <a start="263" end="268">buses</a>
  <a start="269" end="272">and</a>
  <a start="273" end="279">walked</a>
  <a start="280" end="282">to</a>
  <a start="283" end="287">work</a>
  <a start="287" end="288">.</a>
  <a start="290" end="293">The</a>
  <a start="294" end="300">bridge</a>
  <a start="300" end="301">,</a>
  <a start="302" end="303">a</a>
  <a start="304" end="310">listed</a>
  <a start="311" end="315">iron</a>
  <a start="316" end="325">structure</a>
  <a start="325" end="326">,</a>
  <a start="327" end="334">carries</a>
  <a start="335" end="340">9,000</a>
  <a start="341" end="349">vehicles</a>
  <a start="350" end="351">a</a>
  <a start="352" end="355">day</a>
  <a start="355" end="356">.</a>
  <a start="357" end="365">Although</a>
  <a start="366" end="372">nobody</a>
  <a start="373" end="376">was</a>
  <a start="377" end="381">hurt</a>
  <a start="381" end="382">,</a>
  <a start="383" end="386">the</a>
  <a start="387" end="392">delay</a>
  <a start="393" end="397">cost</a>
  <a start="398" end="401">the</a>
  <a start="402" end="406">fish</a>
  <a start="407" end="413">market</a>
  <a start="414" end="415">a</a>
  <a start="416" end="423">morning</a>
  <a start="423" end="425">'s</a>
  <a start="426" end="431">trade</a>
  <a start="431" end="432">.</a>
  <a start="433" end="436">The</a>
  <a start="437" end="444">harbour</a>
  <a start="445" end="451">office</a>
  <a start="452" end="456">said</a>
  <a start="457" end="461">that</a>
  <a start="462" end="465">the</a>
  <a start="466" end="470">gate</a>
  <a start="471" end="474">had</a>
  <a start="475" end="481">rusted</a>
  <a start="482" end="489">through</a>
  <a start="490" end="493">and</a>
  <a start="494" end="498">that</a>
  <a start="499" end="502">the</a>
  <a start="503" end="509">farmer</a>
  <a start="510" end="513">had</a>
  <a start="514" end="521">offered</a>
  <a start="522" end="524">to</a>
  <a start="525" end="528">pay</a>
  <a start="529" end="532">for</a>
  <a start="533" end="536">the</a>
  <a start="537" end="544">flowers</a>
  <a start="544" end="545">.</a>
  <a start="547" end="550">The</a>
  <a start="551" end="555">herd</a>
  <a start="556" end="559">was</a>
  <a start="560" end="567">finally</a>
  <a start="568" end="573">lured</a>
  <a start="574" end="578">away</a>
  <a start="579" end="581">by</a>
  <a start="582" end="583">a</a>
  <a start="584" end="589">baker</a>
  <a start="589" end="590">,</a>
  <a start="591" end="596">whose</a>
  <a start="597" end="600">van</a>
  <a start="601" end="604">was</a>
  <a start="605" end="609">full</a>
  <a start="610" end="612">of</a>
  <a start="613" end="617">warm</a>
  <a start="618" end="623">rolls</a>
  <a start="623" end="624">.</a>
  <a start="625" end="626">"</a>
  <a start="626" end="630">They</a>
  <a start="631" end="639">followed</a>
  <a start="640" end="642">me</a>
  <a start="643" end="646">for</a>
  <a start="647" end="648">a</a>
  <a start="649" end="653">mile</a>
  <a start="653" end="654">,</a>
  <a start="655" end="658">and</a>
  <a start="659" end="663">they</a>
  <a start="664" end="669">never</a>
  <a start="670" end="674">once</a>
  <a start="675" end="683">overtook</a>
  <a start="683" end="684">,</a>
  <a start="684" end="685">"</a>
  <a start="686" end="689">she</a>
  <a start="690" end="694">said</a>
  <a start="694" end="695">.</a>
  <a start="696" end="701">After</a>
  <a start="702" end="705">the</a>
  <a start="706" end="710">last</a>
  <a start="711" end="715">goat</a>
  <a start="716" end="720">left</a>
  <a start="721" end="724">the</a>
  <a start="725" end="731">bridge</a>
  <a start="731" end="732">,</a>
  <a start="733" end="736">the</a>
  <a start="737" end="742">crowd</a>
  <a start="743" end="750">cheered</a>
  <a start="750" end="751">.</a>
  <a start="753" end="758">Built</a>
  <a start="759" end="761">in</a>
  <a start="762" end="766">1887</a>
  <a start="766" end="767">,</a>
  <a start="768" end="771">the</a>
  <a start="772" end="778">bridge</a>
  <a start="779" end="782">has</a>
  <a start="783" end="791">survived</a>
  <a start="792" end="795">two</a>
  <a start="796" end="802">floods</a>
  <a start="803" end="806">and</a>
  <a start="807" end="808">a</a>
  <a start="809" end="817">drifting</a>
  <a start="818" end="825">trawler</a>
  <a start="825" end="826">.</a>
  <a start="827" end="830">The</a>
  <a start="831" end="838">council</a>
  <a start="838" end="839">,</a>
  <a start="840" end="845">which</a>
  <a start="846" end="851">meets</a>
  <a start="852" end="854">on</a>
  <a start="855" end="863">Thursday</a>
  <a start="863" end="864">,</a>
  <a start="865" end="869">will</a>
  <a start="870" end="877">discuss</a>
  <a start="878" end="879">a</a>
  <a start="880" end="886">cattle</a>
  <a start="887" end="891">grid</a>
  <a start="891" end="892">;</a>
  <a start="893" end="896">the</a>
  <a start="897" end="903">farmer</a>
  <a start="904" end="909">would</a>
  <a start="910" end="916">prefer</a>
  <a start="917" end="918">a</a>
  <a start="919" end="925">better</a>
  <a start="926" end="930">gate</a>
  <a start="930" end="931">.</a>
  <a start="932" end="939">Drivers</a>
  <a start="940" end="943">who</a>
  <a start="944" end="950">missed</a>
  <a start="951" end="952">a</a>
  <a start="953" end="958">ferry</a>
  <a start="959" end="962">can</a>
  <a start="963" end="968">claim</a>
  <a start="969" end="970">a</a>
  <a start="971" end="977">refund</a>
  <a start="978" end="983">until</a>
  <a start="984" end="986">30</a>
  <a start="987" end="991">June</a>
  <a start="991" end="992">.</a>
</layer>
<derivation>
<sentence start="0" end="34">
  <form n="0"><piece start="0" end="34">Runaway Goats Close Harbour Bridge</piece></form>
</sentence>
<sentence start="36" end="157">
  <form n="0"><piece start="36" end="157">A herd of goats, which escaped from a hillside farm on Sunday night, closed the harbour bridge for three hours on Monday.</piece></form>
  <form n="1"><piece start="36" end="51">A herd of goats</piece><piece start="104" end="157"> closed the harbour bridge for three hours on Monday.</piece></form>
  <form n="2"><piece>The</piece><piece start="37" end="42"> herd</piece><piece start="58" end="103"> escaped from a hillside farm on Sunday night</piece><piece>.</piece></form>
  <application rule="subject-relative" construct="adjectival" input="0" products="1 2" dropped="51-58 103-104" confidence="0.988">
    <trigger start="51" end="58" tag="SSEV"/>
    <matched name="head" spans="36-51"/>
    <matched name="marks" spans="51-52"/>
    <matched name="_" spans="53-58"/>
    <matched name="clause" spans="59-103"/>
    <inserted>the</inserted>
  </application>
</sentence>
<sentence start="158" end="236">
  <form n="0"><piece start="158" end="236">The animals ignored the traffic lights, and they ate most of a floral display.</piece></form>
  <form n="1"><piece start="158" end="196">The animals ignored the traffic lights</piece><piece>.</piece></form>
  <form n="2"><piece start="202" end="236">They ate most of a floral display.</piece></form>
  <application rule="clause-coordination" construct="coordination" input="0" products="1 2" dropped="196-201" confidence="0.994">
    <trigger start="196" end="201" tag="CEV"/>
    <matched name="left" spans="158-196"/>
    <matched name="marks" spans="196-197"/>
    <matched name="_" spans="198-201"/>
    <matched name="right" spans="202-235"/>
  </application>
</sentence>
<sentence start="237" end="288">
  <form n="0"><piece start="237" end="288">Commuters abandoned their buses and walked to work.</piece></form>
  <form n="1"><piece start="237" end="268">Commuters abandoned their buses</piece><piece>.</piece></form>
  <form n="2"><piece start="237" end="246">Commuters</piece><piece start="272" end="288"> walked to work.</piece></form>
  <application rule="predicate-coordination" construct="coordination" input="0" products="1 2" dropped="269-272" confidence="0.987">
    <trigger start="269" end="272" tag="CMV1"/>
    <matched name="left" spans="247-268"/>
    <matched name="_" spans="269-272"/>
    <matched name="right" spans="273-287"/>
  </application>
</sentence>
<sentence start="290" end="356">
  <form n="0"><piece start="290" end="356">The bridge, a listed iron structure, carries 9,000 vehicles a day.</piece></form>
  <form n="1"><piece start="290" end="300">The bridge</piece><piece start="326" end="356"> carries 9,000 vehicles a day.</piece></form>
  <form n="2"><piece start="290" end="300">The bridge</piece><piece> is</piece><piece start="301" end="325"> a listed iron structure</piece><piece>.</piece></form>
  <application rule="appositive" construct="appositive" input="0" products="1 2" dropped="300-301 325-326" confidence="0.992">
    <trigger start="300" end="301" tag="SSMN"/>
    <matched name="head" spans="290-300"/>
    <matched name="_" spans="300-301"/>
    <matched name="description" spans="302-325"/>
    <inserted>is</inserted>
  </application>
</sentence>
<sentence start="357" end="432">
  <form n="0"><piece start="357" end="432">Although nobody was hurt, the delay cost the fish market a morning's trade.</piece></form>
  <form n="1"><piece start="366" end="381">Nobody was hurt</piece><piece>.</piece></form>
  <form n="2"><piece>But</piece><piece start="382" end="432"> the delay cost the fish market a morning's trade.</piece></form>
  <application rule="fronted-concession" construct="subordination" input="0" products="1 2" dropped="357-365 381-382" confidence="0.992">
    <trigger start="357" end="365" tag=""/>
    <matched name="_" spans="357-365"/>
    <matched name="clause" spans="366-381"/>
    <matched name="marks" spans="381-382"/>
    <matched name="subject" spans="383-392"/>
    <matched name="main" spans="383-431"/>
    <inserted>but</inserted>
  </application>
</sentence>
<sentence start="433" end="545">
  <form n="0"><piece start="433" end="545">The harbour office said that the gate had rusted through and that the farmer had offered to pay for the flowers.</piece></form>
  <form n="1"><piece start="433" end="489">The harbour office said that the gate had rusted through</piece><piece>.</piece></form>
  <form n="2"><piece start="433" end="456">The harbour office said</piece><piece start="493" end="545"> that the farmer had offered to pay for the flowers.</piece></form>
  <application rule="complement-coordination" construct="coordination" input="0" products="1 2" dropped="490-493" confidence="0.987">
    <trigger start="490" end="493" tag="CEV"/>
    <matched name="left" spans="457-489"/>
    <matched name="_" spans="490-493"/>
    <matched name="right" spans="494-544"/>
  </application>
</sentence>
<sentence start="547" end="624">
  <form n="0"><piece start="547" end="624">The herd was finally lured away by a baker, whose van was full of warm rolls.</piece></form>
  <form n="1"><piece start="547" end="589">The herd was finally lured away by a baker</piece><piece>.</piece></form>
  <form n="2"><piece>The</piece><piece start="583" end="589"> baker</piece><piece>'s</piece><piece start="596" end="624"> van was full of warm rolls.</piece></form>
  <application rule="possessive-relative" construct="adjectival" input="0" products="1 2" dropped="589-596" confidence="0.946">
    <trigger start="589" end="590" tag="SSEV"/>
    <matched name="head" spans="582-589"/>
    <matched name="_" spans="589-590"/>
    <matched name="pronoun" spans="591-596"/>
    <matched name="owned" spans="597-600"/>
    <matched name="clause" spans="601-623"/>
    <inserted>the</inserted>
    <inserted>s</inserted>
  </application>
</sentence>
<sentence start="625" end="695">
  <form n="0"><piece start="625" end="695">"They followed me for a mile, and they never once overtook," she said.</piece></form>
  <form n="1"><piece start="625" end="653">"They followed me for a mile</piece><piece start="683" end="695">," she said.</piece></form>
  <form n="2"><piece start="625" end="626">"</piece><piece start="659" end="695">They never once overtook," she said.</piece></form>
  <application rule="clause-coordination" construct="coordination" input="0" products="1 2" dropped="653-658" confidence="0.992">
    <trigger start="653" end="658" tag="CEV"/>
    <matched name="left" spans="626-653"/>
    <matched name="marks" spans="653-654"/>
    <matched name="_" spans="655-658"/>
    <matched name="right" spans="659-683"/>
  </application>
</sentence>
<sentence start="696" end="751">
  <form n="0"><piece start="696" end="751">After the last goat left the bridge, the crowd cheered.</piece></form>
  <form n="1"><piece start="702" end="731">The last goat left the bridge</piece><piece>.</piece></form>
  <form n="2"><piece start="696" end="701">After</piece><piece> that</piece><piece start="731" end="751">, the crowd cheered.</piece></form>
  <application rule="fronted-time" construct="subordination" input="0" products="1 2" confidence="0.985">
    <trigger start="696" end="701" tag=""/>
    <matched name="_" spans="696-701"/>
    <matched name="clause" spans="702-731"/>
    <matched name="marks" spans="731-732"/>
    <matched name="subject" spans="733-742"/>
    <matched name="main" spans="733-750"/>
    <inserted>that</inserted>
  </application>
</sentence>
<sentence start="753" end="826">
  <form n="0"><piece start="753" end="826">Built in 1887, the bridge has survived two floods and a drifting trawler.</piece></form>
  <form n="1"><piece start="768" end="778">The bridge</piece><piece> was </piece><piece start="753" end="766">built in 1887</piece><piece>.</piece></form>
  <form n="2"><piece start="768" end="826">The bridge has survived two floods and a drifting trawler.</piece></form>
  <application rule="fronted-participle" construct="participial" input="0" products="1 2" dropped="766-767" confidence="0.986">
    <trigger start="766" end="767" tag="ESMV"/>
    <matched name="phrase" spans="753-766"/>
    <matched name="_" spans="766-767"/>
    <matched name="subject" spans="768-778"/>
    <matched name="rest" spans="779-825"/>
    <inserted>was</inserted>
  </application>
</sentence>
<sentence start="827" end="931">
  <form n="0"><piece start="827" end="931">The council, which meets on Thursday, will discuss a cattle grid; the farmer would prefer a better gate.</piece></form>
  <form n="1"><piece start="827" end="891">The council, which meets on Thursday, will discuss a cattle grid</piece><piece>.</piece></form>
  <form n="2"><piece start="893" end="931">The farmer would prefer a better gate.</piece></form>
  <form n="3"><piece start="827" end="838">The council</piece><piece start="864" end="891"> will discuss a cattle grid</piece><piece>.</piece></form>
  <form n="4"><piece start="827" end="838">The council</piece><piece start="845" end="863"> meets on Thursday</piece><piece>.</piece></form>
  <application rule="semicolon" construct="punctuation" input="0" products="1 2" dropped="891-892" confidence="0.994">
    <trigger start="891" end="892" tag="CEV"/>
    <matched name="left" spans="827-891"/>
    <matched name="_" spans="891-892"/>
    <matched name="right" spans="893-930"/>
  </application>
  <application rule="subject-relative" construct="adjectival" input="1" products="3 4" dropped="838-845 863-864" confidence="0.986">
    <trigger start="838" end="845" tag="SSEV"/>
    <matched name="head" spans="827-838"/>
    <matched name="marks" spans="838-839"/>
    <matched name="_" spans="840-845"/>
    <matched name="clause" spans="846-863"/>
  </application>
</sentence>
<sentence start="932" end="992">
  <form n="0"><piece start="932" end="992">Drivers who missed a ferry can claim a refund until 30 June.</piece></form>
  <declined rule="restrictive-subject-relative" input="0" reason="the clause is needed to say which is meant"><trigger start="940" end="943" tag="SSEV"/></declined>
  <declined rule="name-relative" input="0" reason="the clause may be needed to say which is meant"><trigger start="940" end="943" tag="SSEV"/></declined>
</sentence>
</derivation>
<provenance>{"version": "0.1.0", "source_sha256": "c05c062931dea859b9e5ca27b993b49e172f07b4846b692c37584cdc813c0ca6", "pipeline": {"name": "default", "stages": [{"name": "tokeniser", "settings": {}, "files": [{"file": "abbreviations.txt", "sha256": "2d85d4effec02cc7b86e5308a67ffcb1bccae4433bc1f6e98ffe43feb3b1de58"}, {"file": "abbreviations-closing.txt", "sha256": "6f0105bb937dd889aa87498eea875d8906651b14f6ef8f89ba8bc6cec9e5212b"}, {"file": "abbreviations-leading.txt", "sha256": "daf1f3c12b860e1843ac94bdba0d0f1f11d1c2570fb90805ae6c7b6f61e6eee9"}, {"file": "abbreviations-numbering.txt", "sha256": "74d499cdba98c1fee751ce05af2f04f762ad61c4fdd8c2920ae77af8983f7482"}, {"file": "calendar-names.txt", "sha256": "01111cca5d4b86c99f3122611839a0ab8354fd3796ebbb097baf8d9cbe2e4fd4"}, {"file": "lettered-nouns.txt", "sha256": "c2d7214bcc498a35b63c302420438a4d5cac2e2a4e685bff6dc081ebb8765c27"}, {"file": "sentence-openers.txt", "sha256": "4bd64853cb43edbd7264588982d8fd4c95e3024c6aa9e22ff9e3ac82e1af111d"}, {"file": "speech-tags.txt", "sha256": "6cd129c25fdcc1dfe8e330cd8a0cea83b7fd85a258b73201fcd336400f5e94b8"}, {"file": "unfinished.txt", "sha256": "fb75aa84be679e8024c6ac11fceabcdbc81a08b06bfa46c0054ab9784dd46117"}]}, {"name": "parser", "settings": {"model": "parser.onnx", "skip_simple": true}, "files": [{"file": "parser.onnx", "sha256": "2521237af496b289f3a767b196a7b65c02387a10b6beafb7f8b88034bfbda797"}, {"file": "grammar.txt", "sha256": "3776ae437c3427262ad8bf759393137fc564c847d9ffae6f94c0e5dae98c186f"}]}, {"name": "brill-tagger", "settings": {"model": "brill.txt"}, "files": [{"file": "brill.txt", "sha256": "6898ebae647c979b96ecac718fda057563913e70407cb7a9c277cc69ead429d8"}]}, {"name": "sign-tagger", "settings": {"model": "signs.npz"}, "files": [{"file": "signs.npz", "sha256": "112592359a55db46fe16b49ddef75cce3196d5bc19d1ddcaa741771644755b94"}, {"file": "adjective-prefixes.txt", "sha256": "5eeb216783deef7a5e88a85cfee3c8a5439d498130b3cc4ce2ece62d4f07f4cc"}, {"file": "fixed-phrases.txt", "sha256": "d9667460b7947bd2321ec99e9d699bb1e53c3bd33f0a53d057546a16119386aa"}, {"file": "forms-of-address.txt", "sha256": "eb1acafa9d2a08c2a5bbc1a377e346b123f8fe18ed7fd49438de1147f3b9f712"}, {"file": "institutions.txt", "sha256": "9380d13faf5a12b595dcb8f36668352417da9f0992f168f126bbebcb8f988b26"}, {"file": "interjections.txt", "sha256": "5cf79a7f655daa0701e82f811a259fb41de852eddc13c731e009ef97b8189338"}, {"file": "reporting-verbs.txt", "sha256": "320cb908b9088cc7c41f7274f9798b22e8f638b8aa717162c7ea15d0f66f8797"}, {"file": "speech-tags.txt", "sha256": "6cd129c25fdcc1dfe8e330cd8a0cea83b7fd85a258b73201fcd336400f5e94b8"}, {"file": "weekdays.txt", "sha256": "5f8654a2fba9c743e52f9bc516963cc2fe05f870581232bacf850ff8f52f1966"}]}, {"name": "chunker", "settings": {"triggers": ["CEV", "SSEV", "whom", "whose"]}, "files": [{"file": "calendar-names.txt", "sha256": "01111cca5d4b86c99f3122611839a0ab8354fd3796ebbb097baf8d9cbe2e4fd4"}, {"file": "clause-takers.txt", "sha256": "9766cba5c6ef375994fd622098b7b40f1f4e0de82bce12d579c4b67cbe075bd1"}, {"file": "content-nouns.txt", "sha256": "7e9ab57fd8904dbb70fd6c6a7ca418fdbf907d3185b8676ce1ac60a568af2693"}, {"file": "effect-verbs.txt", "sha256": "b12d745896175ba8a6cdc75b1d32a46a9fa957e5865c73d7c02a7b637fbaeec3"}, {"file": "group-nouns.txt", "sha256": "f7c13f5e78cfcc14ed198edfcc3a0d1a0e4a55be0ebea447f93c6839744ccd6b"}, {"file": "measure-nouns.txt", "sha256": "861e2c4858fa4404da47311d390ac1874ea2acd64f678312bfe4cba1cf96dace"}, {"file": "person-nouns.txt", "sha256": "08846d8b7f9e0ad4eca242217e7a2effdc57c59ce8d406f517e4b5e6cbc2708e"}, {"file": "reporting-verbs.txt", "sha256": "320cb908b9088cc7c41f7274f9798b22e8f638b8aa717162c7ea15d0f66f8797"}, {"file": "speech-verbs.txt", "sha256": "2604e3a538cce6312b178000fadfe421563e106445337bc2caa06760d63f985d"}, {"file": "time-nouns.txt", "sha256": "3bf0cefa0aab4b2e26889db13a95d1b7293e74d68d48aa71592c827defec3690"}]}, {"name": "cev-rewriter", "settings": {"also": [], "constructs": ["coordination", "adjectival", "participial", "appositive", "subordination", "punctuation", "prepositional"], "skip_rules": [], "rules": [], "keep_quotations": false, "max_words": 0, "threshold": 0.9, "within": ""}, "files": [{"file": "rules", "sha256": "0013d3832fb1e119180d17e4d946aa997da6fc4a70105cd6e1c0ae5ef5c970b0"}, {"file": "words", "sha256": "f334239d6d12b3533d1b634c243342cc8fb9edee2b5849a2743e95c0dce82722"}, {"file": "confidence-parsed.json", "sha256": "15ecdbd1095c0d95b16a2ce5bb27972a958ea501d6aab66859ef552462a03a8b"}, {"file": "confidence-chunked.json", "sha256": "89a5ba4c4ebcfd78240649fe05bada2eb47dd0264ea0476e8f392d1e93d9a5b4"}]}, {"name": "ssev-rewriter", "settings": {"also": [], "constructs": ["coordination", "adjectival", "participial", "appositive", "subordination", "punctuation", "prepositional"], "skip_rules": [], "rules": [], "keep_quotations": false, "max_words": 0, "threshold": 0.9, "within": ""}, "files": [{"file": "rules", "sha256": "0013d3832fb1e119180d17e4d946aa997da6fc4a70105cd6e1c0ae5ef5c970b0"}, {"file": "words", "sha256": "f334239d6d12b3533d1b634c243342cc8fb9edee2b5849a2743e95c0dce82722"}, {"file": "confidence-parsed.json", "sha256": "15ecdbd1095c0d95b16a2ce5bb27972a958ea501d6aab66859ef552462a03a8b"}, {"file": "confidence-chunked.json", "sha256": "89a5ba4c4ebcfd78240649fe05bada2eb47dd0264ea0476e8f392d1e93d9a5b4"}]}, {"name": "phrase-rewriter", "settings": {"also": [], "constructs": ["coordination", "adjectival", "participial", "appositive", "subordination", "punctuation", "prepositional"], "skip_rules": [], "rules": [], "keep_quotations": false, "max_words": 0, "threshold": 0.9, "within": ""}, "files": [{"file": "rules", "sha256": "0013d3832fb1e119180d17e4d946aa997da6fc4a70105cd6e1c0ae5ef5c970b0"}, {"file": "words", "sha256": "f334239d6d12b3533d1b634c243342cc8fb9edee2b5849a2743e95c0dce82722"}, {"file": "confidence-parsed.json", "sha256": "15ecdbd1095c0d95b16a2ce5bb27972a958ea501d6aab66859ef552462a03a8b"}, {"file": "confidence-chunked.json", "sha256": "89a5ba4c4ebcfd78240649fe05bada2eb47dd0264ea0476e8f392d1e93d9a5b4"}]}]}}</provenance>
</obpipe>
