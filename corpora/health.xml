<?xml version="1.0" encoding="UTF-8"?>
<obpipe version="1" name="health.txt">
<text sha256="854d6790fd93b50ea92322d38c9046647569e4e9fdf8a11bbc52f37d6475340a">Living with Hay Fever

Hay fever, which affects about one adult in five, is an allergy to pollen. Your nose runs, and your eyes itch. Although it is rarely dangerous, it can spoil your sleep for a whole summer.

Antihistamines, a group of common medicines, calm the reaction. The older kinds cause drowsiness; the newer kinds usually do not. People who feel sleepy after a tablet should not drive.

Pollen clings to hair and clothes, so an evening shower often helps. Pollen counts, which peak on warm and windy days, are part of most weather forecasts.

Three habits make a difference:

- Wear wraparound sunglasses outdoors.
- Dry your washing indoors.
- Keep the bedroom window shut at dawn.

If you start to wheeze, stop exercising and call your doctor. A pharmacist can suggest a nasal spray and can show you how to use it.

This sample was written to show sentence splitting. It is not medical advice.
</text>
<layer name="Block">
  <maker stage="tokeniser" digest="f61712621547c711">
    <settings>{"name": "tokeniser", "settings": {}, "files": [{"file": "abbreviations.txt", "sha256": "2d85d4effec02cc7b86e5308a67ffcb1bccae4433bc1f6e98ffe43feb3b1de58"}, {"file": "abbreviations-closing.txt", "sha256": "6f0105bb937dd889aa87498eea875d8906651b14f6ef8f89ba8bc6cec9e5212b"}, {"file": "abbreviations-leading.txt", "sha256": "daf1f3c12b860e1843ac94bdba0d0f1f11d1c2570fb90805ae6c7b6f61e6eee9"}, {"file": "abbreviations-numbering.txt", "sha256": "74d499cdba98c1fee751ce05af2f04f762ad61c4fdd8c2920ae77af8983f7482"}, {"file": "calendar-names.txt", "sha256": "01111cca5d4b86c99f3122611839a0ab8354fd3796ebbb097baf8d9cbe2e4fd4"}, {"file": "lettered-nouns.txt", "sha256": "c2d7214bcc498a35b63c302420438a4d5cac2e2a4e685bff6dc081ebb8765c27"}, {"file": "sentence-openers.txt", "sha256": "4bd64853cb43edbd7264588982d8fd4c95e3024c6aa9e22ff9e3ac82e1af111d"}, {"file": "speech-tags.txt", "sha256": "6cd129c25fdcc1dfe8e330cd8a0cea83b7fd85a258b73201fcd336400f5e94b8"}, {"file": "unfinished.txt", "sha256": "fb75aa84be679e8024c6ac11fceabcdbc81a08b06bfa46c0054ab9784dd46117"}], "version": "0.1.0", "by_line": false}</settings>
  </maker>
  <column name="kind" type="string"/>
  <a start="0" end="21" kind="heading">Living with Hay Fever</a>
  <a start="23" end="210" kind="paragraph">Hay fever, which affects ... leep for a whole summer.</a>
  <a start="212" end="397" kind="paragraph">Antihistamines, a group  ... tablet should not drive.</a>
  <a start="399" end="553" kind="paragraph">Pollen clings to hair an ...  most weather forecasts.</a>
  <a start="555" end="586" kind="paragraph">Three habits make a difference:</a>
  <a start="590" end="626" kind="item">Wear wraparound sunglasses outdoors.</a>
  <a start="629" end="654" kind="item">Dry your washing indoors.</a>
  <a start="657" end="694" kind="item">Keep the bedroom window shut at dawn.</a>
  <a start="696" end="828" kind="paragraph">If you start to wheeze,  ...  show you how to use it.</a>
  <a start="830" end="907" kind="paragraph">This sample was written  ... t is not medical advice.</a>
</layer>
<layer name="Chunk">
  <maker stage="chunker" digest="e3b0c44298fc1c14">
    <settings>{"name": "chunker", "settings": {"triggers": ["CEV", "SSEV", "whom", "whose"]}, "files": [{"file": "calendar-names.txt", "sha256": "01111cca5d4b86c99f3122611839a0ab8354fd3796ebbb097baf8d9cbe2e4fd4"}, {"file": "clause-takers.txt", "sha256": "9766cba5c6ef375994fd622098b7b40f1f4e0de82bce12d579c4b67cbe075bd1"}, {"file": "content-nouns.txt", "sha256": "7e9ab57fd8904dbb70fd6c6a7ca418fdbf907d3185b8676ce1ac60a568af2693"}, {"file": "effect-verbs.txt", "sha256": "b12d745896175ba8a6cdc75b1d32a46a9fa957e5865c73d7c02a7b637fbaeec3"}, {"file": "group-nouns.txt", "sha256": "f7c13f5e78cfcc14ed198edfcc3a0d1a0e4a55be0ebea447f93c6839744ccd6b"}, {"file": "measure-nouns.txt", "sha256": "861e2c4858fa4404da47311d390ac1874ea2acd64f678312bfe4cba1cf96dace"}, {"file": "person-nouns.txt", "sha256": "08846d8b7f9e0ad4eca242217e7a2effdc57c59ce8d406f517e4b5e6cbc2708e"}, {"file": "reporting-verbs.txt", "sha256": "320cb908b9088cc7c41f7274f9798b22e8f638b8aa717162c7ea15d0f66f8797"}, {"file": "speech-verbs.txt", "sha256": "2604e3a538cce6312b178000fadfe421563e106445337bc2caa06760d63f985d"}, {"file": "time-nouns.txt", "sha256": "3bf0cefa0aab4b2e26889db13a95d1b7293e74d68d48aa71592c827defec3690"}], "version": "0.1.0", "by_line": false}</settings>
    <input layer="Parse" digest="373461526118de2c"/>
    <input layer="Pos" digest="16d54e2bdb987473"/>
    <input layer="Sentence" digest="b13049f4e1b710d9"/>
    <input layer="Sign" digest="70020a51b143f53c"/>
    <input layer="Token" digest="b6fde941864d3b52"/>
  </maker>
  <column name="label" type="string"/>
  <column name="role" type="string"/>
  <column name="confidence" type="string"/>
</layer>
<layer name="Gap">
  <maker stage="parser" digest="e3b0c44298fc1c14">
    <settings>{"name": "parser", "settings": {"model": "parser.onnx", "skip_simple": true}, "files": [{"file": "parser.onnx", "sha256": "2521237af496b289f3a767b196a7b65c02387a10b6beafb7f8b88034bfbda797"}, {"file": "grammar.txt", "sha256": "3776ae437c3427262ad8bf759393137fc564c847d9ffae6f94c0e5dae98c186f"}], "version": "0.1.0", "by_line": false}</settings>
    <input layer="Sentence" digest="b13049f4e1b710d9"/>
    <input layer="Token" digest="b6fde941864d3b52"/>
  </maker>
  <column name="confidence" type="string"/>
</layer>
<layer name="Parse">
  <maker stage="parser" digest="373461526118de2c">
    <settings>{"name": "parser", "settings": {"model": "parser.onnx", "skip_simple": true}, "files": [{"file": "parser.onnx", "sha256": "2521237af496b289f3a767b196a7b65c02387a10b6beafb7f8b88034bfbda797"}, {"file": "grammar.txt", "sha256": "3776ae437c3427262ad8bf759393137fc564c847d9ffae6f94c0e5dae98c186f"}], "version": "0.1.0", "by_line": false}</settings>
    <input layer="Sentence" digest="b13049f4e1b710d9"/>
    <input layer="Token" digest="b6fde941864d3b52"/>
  </maker>
  <column name="label" type="string"/>
  <column name="role" type="string"/>
  <column name="confidence" type="json"/>
  <a start="0" end="21" label="S" confidence="0.876">Living with Hay Fever</a>
  <a start="0" end="21" label="VP" confidence="0.944">Living with Hay Fever</a>
  <a start="7" end="21" label="PP" confidence="0.992">with Hay Fever</a>
  <a start="12" end="21" label="NP" confidence="0.996">Hay Fever</a>
  <a start="23" end="97" label="S" confidence="0.997">Hay fever, which affects ... is an allergy to pollen.</a>
  <a start="23" end="71" label="NP" role="SBJ" confidence="0.992">Hay fever, which affects about one adult in five</a>
  <a start="23" end="32" label="NP" confidence="0.994">Hay fever</a>
  <a start="34" end="71" label="SBAR" confidence="0.997">which affects about one adult in five</a>
  <a start="34" end="39" label="WHNP" confidence="0.999">which</a>
  <a start="40" end="71" label="S" confidence="0.996">affects about one adult in five</a>
  <a start="40" end="71" label="VP" confidence="0.996">affects about one adult in five</a>
  <a start="48" end="71" label="NP" confidence="0.677">about one adult in five</a>
  <a start="48" end="63" label="NP" confidence="0.974">about one adult</a>
  <a start="48" end="57" label="QP" confidence="0.891">about one</a>
  <a start="64" end="71" label="PP" confidence="0.982">in five</a>
  <a start="67" end="71" label="NP" confidence="0.977">five</a>
  <a start="73" end="96" label="VP" confidence="0.991">is an allergy to pollen</a>
  <a start="76" end="96" label="NP" role="PRD" confidence="0.98">an allergy to pollen</a>
  <a start="76" end="86" label="NP" confidence="0.997">an allergy</a>
  <a start="87" end="96" label="PP" confidence="0.917">to pollen</a>
  <a start="90" end="96" label="NP" confidence="0.936">pollen</a>
  <a start="98" end="133" label="S" confidence="0.985">Your nose runs, and your eyes itch.</a>
  <a start="98" end="112" label="S" confidence="0.992">Your nose runs</a>
  <a start="98" end="107" label="NP" role="SBJ" confidence="0.997">Your nose</a>
  <a start="108" end="112" label="VP" confidence="0.996">runs</a>
  <a start="118" end="132" label="S" confidence="0.99">your eyes itch</a>
  <a start="118" end="127" label="NP" role="SBJ" confidence="0.994">your eyes</a>
  <a start="128" end="132" label="VP" confidence="0.993">itch</a>
  <a start="134" end="210" label="S" confidence="0.975">Although it is rarely da ... leep for a whole summer.</a>
  <a start="134" end="165" label="SBAR" role="ADV" confidence="0.952">Although it is rarely dangerous</a>
  <a start="143" end="165" label="S" confidence="0.985">it is rarely dangerous</a>
  <a start="143" end="145" label="NP" role="SBJ" confidence="0.994">it</a>
  <a start="146" end="165" label="VP" confidence="0.995">is rarely dangerous</a>
  <a start="149" end="165" label="ADJP" role="PRD" confidence="0.791">rarely dangerous</a>
  <a start="167" end="169" label="NP" role="SBJ" confidence="0.999">it</a>
  <a start="170" end="209" label="VP" confidence="0.998">can spoil your sleep for a whole summer</a>
  <a start="174" end="209" label="VP" confidence="0.998">spoil your sleep for a whole summer</a>
  <a start="180" end="190" label="NP" confidence="0.997">your sleep</a>
  <a start="191" end="209" label="PP" role="TMP" confidence="0.992">for a whole summer</a>
  <a start="195" end="209" label="NP" confidence="0.995">a whole summer</a>
  <a start="212" end="275" label="S" confidence="0.982">Antihistamines, a group  ... ines, calm the reaction.</a>
  <a start="212" end="255" label="NP" role="SBJ" confidence="0.991">Antihistamines, a group of common medicines</a>
  <a start="212" end="226" label="NP" confidence="0.996">Antihistamines</a>
  <a start="228" end="255" label="NP" confidence="0.987">a group of common medicines</a>
  <a start="228" end="235" label="NP" confidence="0.987">a group</a>
  <a start="236" end="255" label="PP" confidence="0.996">of common medicines</a>
  <a start="239" end="255" label="NP" confidence="0.988">common medicines</a>
  <a start="257" end="274" label="VP" confidence="0.999">calm the reaction</a>
  <a start="262" end="274" label="NP" confidence="0.999">the reaction</a>
  <a start="276" end="341" label="S" confidence="0.986">The older kinds cause dr ... er kinds usually do not.</a>
  <a start="276" end="308" label="S" confidence="0.991">The older kinds cause drowsiness</a>
  <a start="276" end="291" label="NP" role="SBJ" confidence="0.995">The older kinds</a>
  <a start="292" end="308" label="VP" confidence="0.998">cause drowsiness</a>
  <a start="298" end="308" label="NP" confidence="0.985">drowsiness</a>
  <a start="310" end="340" label="S" confidence="0.965">the newer kinds usually do not</a>
  <a start="310" end="325" label="NP" role="SBJ" confidence="0.997">the newer kinds</a>
  <a start="326" end="333" label="ADVP" confidence="0.979">usually</a>
  <a start="334" end="340" label="VP" confidence="0.988">do not</a>
  <a start="342" end="397" label="S" confidence="0.994">People who feel sleepy a ... tablet should not drive.</a>
  <a start="342" end="379" label="NP" role="SBJ" confidence="0.969">People who feel sleepy after a tablet</a>
  <a start="342" end="348" label="NP" confidence="0.995">People</a>
  <a start="349" end="379" label="SBAR" confidence="0.996">who feel sleepy after a tablet</a>
  <a start="349" end="352" label="WHNP" confidence="0.995">who</a>
  <a start="353" end="379" label="S" confidence="0.994">feel sleepy after a tablet</a>
  <a start="353" end="379" label="VP" confidence="0.996">feel sleepy after a tablet</a>
  <a start="358" end="364" label="ADJP" role="PRD" confidence="0.981">sleepy</a>
  <a start="365" end="379" label="PP" role="TMP" confidence="0.921">after a tablet</a>
  <a start="371" end="379" label="NP" confidence="0.991">a tablet</a>
  <a start="380" end="396" label="VP" confidence="0.999">should not drive</a>
  <a start="391" end="396" label="VP" confidence="0.981">drive</a>
  <a start="399" end="467" label="S" confidence="0.991">Pollen clings to hair an ... ning shower often helps.</a>
  <a start="399" end="432" label="S" confidence="0.946">Pollen clings to hair and clothes</a>
  <a start="399" end="405" label="NP" role="SBJ" confidence="0.993">Pollen</a>
  <a start="406" end="432" label="VP" confidence="0.986">clings to hair and clothes</a>
  <a start="413" end="432" label="PP" confidence="0.985">to hair and clothes</a>
  <a start="416" end="432" label="NP" confidence="0.99">hair and clothes</a>
  <a start="434" end="466" label="S" confidence="0.488">so an evening shower often helps</a>
  <a start="434" end="436" label="ADVP" confidence="0.681">so</a>
  <a start="437" end="466" label="S" confidence="0.573">an evening shower often helps</a>
  <a start="437" end="454" label="NP" role="SBJ" confidence="0.998">an evening shower</a>
  <a start="455" end="460" label="ADVP" role="TMP" confidence="0.982">often</a>
  <a start="461" end="466" label="VP" confidence="0.987">helps</a>
  <a start="468" end="553" label="S" confidence="0.998">Pollen counts, which pea ...  most weather forecasts.</a>
  <a start="468" end="516" label="NP" role="SBJ" confidence="0.95">Pollen counts, which peak on warm and windy days</a>
  <a start="468" end="481" label="NP" confidence="0.985">Pollen counts</a>
  <a start="483" end="516" label="SBAR" confidence="0.988">which peak on warm and windy days</a>
  <a start="483" end="488" label="WHNP" confidence="0.993">which</a>
  <a start="489" end="516" label="S" confidence="0.991">peak on warm and windy days</a>
  <a start="489" end="516" label="VP" confidence="0.977">peak on warm and windy days</a>
  <a start="494" end="516" label="PP" confidence="0.984">on warm and windy days</a>
  <a start="497" end="516" label="NP" confidence="0.985">warm and windy days</a>
  <a start="497" end="511" label="ADJP" confidence="0.952">warm and windy</a>
  <a start="518" end="552" label="VP" confidence="0.993">are part of most weather forecasts</a>
  <a start="522" end="552" label="NP" role="PRD" confidence="0.972">part of most weather forecasts</a>
  <a start="522" end="526" label="NP" confidence="0.96">part</a>
  <a start="527" end="552" label="PP" confidence="0.976">of most weather forecasts</a>
  <a start="530" end="552" label="NP" confidence="0.993">most weather forecasts</a>
  <a start="555" end="586" label="S" confidence="0.994">Three habits make a difference:</a>
  <a start="555" end="567" label="NP" role="SBJ" confidence="0.999">Three habits</a>
  <a start="568" end="585" label="VP" confidence="0.995">make a difference</a>
  <a start="573" end="585" label="NP" confidence="0.997">a difference</a>
  <a start="696" end="757" label="S" role="IMP" confidence="0.99">If you start to wheeze,  ... ng and call your doctor.</a>
  <a start="696" end="718" label="SBAR" role="ADV" confidence="0.915">If you start to wheeze</a>
  <a start="699" end="718" label="S" confidence="0.896">you start to wheeze</a>
  <a start="699" end="702" label="NP" role="SBJ" confidence="0.998">you</a>
  <a start="703" end="718" label="VP" confidence="0.989">start to wheeze</a>
  <a start="709" end="718" label="S" confidence="0.963">to wheeze</a>
  <a start="709" end="718" label="VP" confidence="0.963">to wheeze</a>
  <a start="712" end="718" label="VP" confidence="0.979">wheeze</a>
  <a start="720" end="756" label="VP" confidence="0.899">stop exercising and call your doctor</a>
  <a start="720" end="735" label="VP" confidence="0.987">stop exercising</a>
  <a start="725" end="735" label="S" confidence="0.925">exercising</a>
  <a start="725" end="735" label="VP" confidence="0.957">exercising</a>
  <a start="740" end="756" label="VP" confidence="0.997">call your doctor</a>
  <a start="745" end="756" label="NP" confidence="0.992">your doctor</a>
  <a start="758" end="828" label="S" confidence="0.999">A pharmacist can suggest ...  show you how to use it.</a>
  <a start="758" end="770" label="NP" role="SBJ" confidence="0.998">A pharmacist</a>
  <a start="771" end="827" label="VP" confidence="0.995">can suggest a nasal spra ... n show you how to use it</a>
  <a start="771" end="796" label="VP" confidence="0.958">can suggest a nasal spray</a>
  <a start="775" end="796" label="VP" confidence="0.996">suggest a nasal spray</a>
  <a start="783" end="796" label="NP" confidence="0.997">a nasal spray</a>
  <a start="801" end="827" label="VP" confidence="0.997">can show you how to use it</a>
  <a start="805" end="827" label="VP" confidence="0.99">show you how to use it</a>
  <a start="810" end="813" label="NP" confidence="0.994">you</a>
  <a start="814" end="827" label="SBAR" confidence="0.983">how to use it</a>
  <a start="814" end="817" label="WHADVP" confidence="0.966">how</a>
  <a start="818" end="827" label="S" confidence="0.994">to use it</a>
  <a start="818" end="827" label="VP" confidence="0.996">to use it</a>
  <a start="821" end="827" label="VP" confidence="0.997">use it</a>
  <a start="825" end="827" label="NP" confidence="0.996">it</a>
  <a start="830" end="881" label="S" confidence="0.999">This sample was written  ... show sentence splitting.</a>
  <a start="830" end="841" label="NP" role="SBJ" confidence="1.0">This sample</a>
  <a start="842" end="880" label="VP" confidence="1.0">was written to show sentence splitting</a>
  <a start="846" end="880" label="VP" confidence="0.997">written to show sentence splitting</a>
  <a start="854" end="880" label="S" role="PRP" confidence="0.993">to show sentence splitting</a>
  <a start="854" end="880" label="VP" confidence="0.994">to show sentence splitting</a>
  <a start="857" end="880" label="VP" confidence="0.998">show sentence splitting</a>
  <a start="862" end="880" label="NP" confidence="0.984">sentence splitting</a>
</layer>
<layer name="ParserTag">
  <maker stage="parser" digest="35f9508c1d6315df">
    <settings>{"name": "parser", "settings": {"model": "parser.onnx", "skip_simple": true}, "files": [{"file": "parser.onnx", "sha256": "2521237af496b289f3a767b196a7b65c02387a10b6beafb7f8b88034bfbda797"}, {"file": "grammar.txt", "sha256": "3776ae437c3427262ad8bf759393137fc564c847d9ffae6f94c0e5dae98c186f"}], "version": "0.1.0", "by_line": false}</settings>
    <input layer="Sentence" digest="b13049f4e1b710d9"/>
    <input layer="Token" digest="b6fde941864d3b52"/>
  </maker>
  <column name="tag" type="string"/>
  <a start="0" end="6" tag="VBG">Living</a>
  <a start="7" end="11" tag="IN">with</a>
  <a start="12" end="15" tag="NN">Hay</a>
  <a start="16" end="21" tag="NN">Fever</a>
  <a start="23" end="26" tag="NN">Hay</a>
  <a start="27" end="32" tag="NN">fever</a>
  <a start="32" end="33" tag=",">,</a>
  <a start="34" end="39" tag="WDT">which</a>
  <a start="40" end="47" tag="VBZ">affects</a>
  <a start="48" end="53" tag="RB">about</a>
  <a start="54" end="57" tag="CD">one</a>
  <a start="58" end="63" tag="NN">adult</a>
  <a start="64" end="66" tag="IN">in</a>
  <a start="67" end="71" tag="CD">five</a>
  <a start="71" end="72" tag=",">,</a>
  <a start="73" end="75" tag="VBZ">is</a>
  <a start="76" end="78" tag="DT">an</a>
  <a start="79" end="86" tag="NN">allergy</a>
  <a start="87" end="89" tag="IN">to</a>
  <a start="90" end="96" tag="NN">pollen</a>
  <a start="96" end="97" tag=".">.</a>
  <a start="98" end="102" tag="PRP$">Your</a>
  <a start="103" end="107" tag="NN">nose</a>
  <a start="108" end="112" tag="VBZ">runs</a>
  <a start="112" end="113" tag=",">,</a>
  <a start="114" end="117" tag="CC">and</a>
  <a start="118" end="122" tag="PRP$">your</a>
  <a start="123" end="127" tag="NNS">eyes</a>
  <a start="128" end="132" tag="VBP">itch</a>
  <a start="132" end="133" tag=".">.</a>
  <a start="134" end="142" tag="IN">Although</a>
  <a start="143" end="145" tag="PRP">it</a>
  <a start="146" end="148" tag="VBZ">is</a>
  <a start="149" end="155" tag="RB">rarely</a>
  <a start="156" end="165" tag="JJ">dangerous</a>
  <a start="165" end="166" tag=",">,</a>
  <a start="167" end="169" tag="PRP">it</a>
  <a start="170" end="173" tag="MD">can</a>
  <a start="174" end="179" tag="VB">spoil</a>
  <a start="180" end="184" tag="PRP$">your</a>
  <a start="185" end="190" tag="NN">sleep</a>
  <a start="191" end="194" tag="IN">for</a>
  <a start="195" end="196" tag="DT">a</a>
  <a start="197" end="202" tag="JJ">whole</a>
  <a start="203" end="209" tag="NN">summer</a>
  <a start="209" end="210" tag=".">.</a>
  <a start="212" end="226" tag="NNS">Antihistamines</a>
  <a start="226" end="227" tag=",">,</a>
  <a start="228" end="229" tag="DT">a</a>
  <a start="230" end="235" tag="NN">group</a>
  <a start="236" end="238" tag="IN">of</a>
  <a start="239" end="245" tag="JJ">common</a>
  <a start="246" end="255" tag="NNS">medicines</a>
  <a start="255" end="256" tag=",">,</a>
  <a start="257" end="261" tag="VBP">calm</a>
  <a start="262" end="265" tag="DT">the</a>
  <a start="266" end="274" tag="NN">reaction</a>
  <a start="274" end="275" tag=".">.</a>
  <a start="276" end="279" tag="DT">The</a>
  <a start="280" end="285" tag="JJR">older</a>
  <a start="286" end="291" tag="NNS">kinds</a>
  <a start="292" end="297" tag="VBP">cause</a>
  <a start="298" end="308" tag="NN">drowsiness</a>
  <a start="308" end="309" tag=":">;</a>
  <a start="310" end="313" tag="DT">the</a>
  <a start="314" end="319" tag="JJR">newer</a>
  <a start="320" end="325" tag="NNS">kinds</a>
  <a start="326" end="333" tag="RB">usually</a>
  <a start="334" end="336" tag="VBP">do</a>
  <a start="337" end="340" tag="RB">not</a>
  <a start="340" end="341" tag=".">.</a>
  <a start="342" end="348" tag="NNS">People</a>
  <a start="349" end="352" tag="WP">who</a>
  <a start="353" end="357" tag="VBP">feel</a>
  <a start="358" end="364" tag="JJ">sleepy</a>
  <a start="365" end="370" tag="IN">after</a>
  <a start="371" end="372" tag="DT">a</a>
  <a start="373" end="379" tag="NN">tablet</a>
  <a start="380" end="386" tag="MD">should</a>
  <a start="387" end="390" tag="RB">not</a>
  <a start="391" end="396" tag="VB">drive</a>
  <a start="396" end="397" tag=".">.</a>
  <a start="399" end="405" tag="NN">Pollen</a>
  <a start="406" end="412" tag="VBZ">clings</a>
  <a start="413" end="415" tag="IN">to</a>
  <a start="416" end="420" tag="NN">hair</a>
  <a start="421" end="424" tag="CC">and</a>
  <a start="425" end="432" tag="NNS">clothes</a>
  <a start="432" end="433" tag=",">,</a>
  <a start="434" end="436" tag="RB">so</a>
  <a start="437" end="439" tag="DT">an</a>
  <a start="440" end="447" tag="NN">evening</a>
  <a start="448" end="454" tag="NN">shower</a>
  <a start="455" end="460" tag="RB">often</a>
  <a start="461" end="466" tag="VBZ">helps</a>
  <a start="466" end="467" tag=".">.</a>
  <a start="468" end="474" tag="NN">Pollen</a>
  <a start="475" end="481" tag="NNS">counts</a>
  <a start="481" end="482" tag=",">,</a>
  <a start="483" end="488" tag="WDT">which</a>
  <a start="489" end="493" tag="VBP">peak</a>
  <a start="494" end="496" tag="IN">on</a>
  <a start="497" end="501" tag="JJ">warm</a>
  <a start="502" end="505" tag="CC">and</a>
  <a start="506" end="511" tag="JJ">windy</a>
  <a start="512" end="516" tag="NNS">days</a>
  <a start="516" end="517" tag=",">,</a>
  <a start="518" end="521" tag="VBP">are</a>
  <a start="522" end="526" tag="NN">part</a>
  <a start="527" end="529" tag="IN">of</a>
  <a start="530" end="534" tag="JJS">most</a>
  <a start="535" end="542" tag="NN">weather</a>
  <a start="543" end="552" tag="NNS">forecasts</a>
  <a start="552" end="553" tag=".">.</a>
  <a start="555" end="560" tag="CD">Three</a>
  <a start="561" end="567" tag="NNS">habits</a>
  <a start="568" end="572" tag="VBP">make</a>
  <a start="573" end="574" tag="DT">a</a>
  <a start="575" end="585" tag="NN">difference</a>
  <a start="585" end="586" tag=":">:</a>
  <a start="696" end="698" tag="IN">If</a>
  <a start="699" end="702" tag="PRP">you</a>
  <a start="703" end="708" tag="VBP">start</a>
  <a start="709" end="711" tag="TO">to</a>
  <a start="712" end="718" tag="VB">wheeze</a>
  <a start="718" end="719" tag=",">,</a>
  <a start="720" end="724" tag="VB">stop</a>
  <a start="725" end="735" tag="VBG">exercising</a>
  <a start="736" end="739" tag="CC">and</a>
  <a start="740" end="744" tag="VB">call</a>
  <a start="745" end="749" tag="PRP$">your</a>
  <a start="750" end="756" tag="NN">doctor</a>
  <a start="756" end="757" tag=".">.</a>
  <a start="758" end="759" tag="DT">A</a>
  <a start="760" end="770" tag="NN">pharmacist</a>
  <a start="771" end="774" tag="MD">can</a>
  <a start="775" end="782" tag="VB">suggest</a>
  <a start="783" end="784" tag="DT">a</a>
  <a start="785" end="790" tag="JJ">nasal</a>
  <a start="791" end="796" tag="NN">spray</a>
  <a start="797" end="800" tag="CC">and</a>
  <a start="801" end="804" tag="MD">can</a>
  <a start="805" end="809" tag="VB">show</a>
  <a start="810" end="813" tag="PRP">you</a>
  <a start="814" end="817" tag="WRB">how</a>
  <a start="818" end="820" tag="TO">to</a>
  <a start="821" end="824" tag="VB">use</a>
  <a start="825" end="827" tag="PRP">it</a>
  <a start="827" end="828" tag=".">.</a>
  <a start="830" end="834" tag="DT">This</a>
  <a start="835" end="841" tag="NN">sample</a>
  <a start="842" end="845" tag="VBD">was</a>
  <a start="846" end="853" tag="VBN">written</a>
  <a start="854" end="856" tag="TO">to</a>
  <a start="857" end="861" tag="VB">show</a>
  <a start="862" end="870" tag="NN">sentence</a>
  <a start="871" end="880" tag="NN">splitting</a>
  <a start="880" end="881" tag=".">.</a>
</layer>
<layer name="Pos">
  <maker stage="brill-tagger" digest="16d54e2bdb987473">
    <settings>{"name": "brill-tagger", "settings": {"model": "brill.txt"}, "files": [{"file": "brill.txt", "sha256": "6898ebae647c979b96ecac718fda057563913e70407cb7a9c277cc69ead429d8"}], "version": "0.1.0", "by_line": false}</settings>
    <input layer="ParserTag" digest="35f9508c1d6315df"/>
    <input layer="Sentence" digest="b13049f4e1b710d9"/>
    <input layer="Token" digest="b6fde941864d3b52"/>
  </maker>
  <column name="tag" type="string"/>
  <a start="0" end="6" tag="VBG">Living</a>
  <a start="7" end="11" tag="IN">with</a>
  <a start="12" end="15" tag="NN">Hay</a>
  <a start="16" end="21" tag="NN">Fever</a>
  <a start="23" end="26" tag="NN">Hay</a>
  <a start="27" end="32" tag="NN">fever</a>
  <a start="32" end="33" tag=",">,</a>
  <a start="34" end="39" tag="WDT">which</a>
  <a start="40" end="47" tag="VBZ">affects</a>
  <a start="48" end="53" tag="RB">about</a>
  <a start="54" end="57" tag="CD">one</a>
  <a start="58" end="63" tag="NN">adult</a>
  <a start="64" end="66" tag="IN">in</a>
  <a start="67" end="71" tag="CD">five</a>
  <a start="71" end="72" tag=",">,</a>
  <a start="73" end="75" tag="VBZ">is</a>
  <a start="76" end="78" tag="DT">an</a>
  <a start="79" end="86" tag="NN">allergy</a>
  <a start="87" end="89" tag="IN">to</a>
  <a start="90" end="96" tag="NN">pollen</a>
  <a start="96" end="97" tag=".">.</a>
  <a start="98" end="102" tag="PRP$">Your</a>
  <a start="103" end="107" tag="NN">nose</a>
  <a start="108" end="112" tag="VBZ">runs</a>
  <a start="112" end="113" tag=",">,</a>
  <a start="114" end="117" tag="CC">and</a>
  <a start="118" end="122" tag="PRP$">your</a>
  <a start="123" end="127" tag="NNS">eyes</a>
  <a start="128" end="132" tag="VBP">itch</a>
  <a start="132" end="133" tag=".">.</a>
  <a start="134" end="142" tag="IN">Although</a>
  <a start="143" end="145" tag="PRP">it</a>
  <a start="146" end="148" tag="VBZ">is</a>
  <a start="149" end="155" tag="RB">rarely</a>
  <a start="156" end="165" tag="JJ">dangerous</a>
  <a start="165" end="166" tag=",">,</a>
  <a start="167" end="169" tag="PRP">it</a>
  <a start="170" end="173" tag="MD">can</a>
  <a start="174" end="179" tag="VB">spoil</a>
  <a start="180" end="184" tag="PRP$">your</a>
  <a start="185" end="190" tag="NN">sleep</a>
  <a start="191" end="194" tag="IN">for</a>
  <a start="195" end="196" tag="DT">a</a>
  <a start="197" end="202" tag="JJ">whole</a>
  <a start="203" end="209" tag="NN">summer</a>
  <a start="209" end="210" tag=".">.</a>
  <a start="212" end="226" tag="NNS">Antihistamines</a>
  <a start="226" end="227" tag=",">,</a>
  <a start="228" end="229" tag="DT">a</a>
  <a start="230" end="235" tag="NN">group</a>
  <a start="236" end="238" tag="IN">of</a>
  <a start="239" end="245" tag="JJ">common</a>
  <a start="246" end="255" tag="NNS">medicines</a>
  <a start="255" end="256" tag=",">,</a>
  <a start="257" end="261" tag="VBP">calm</a>
  <a start="262" end="265" tag="DT">the</a>
  <a start="266" end="274" tag="NN">reaction</a>
  <a start="274" end="275" tag=".">.</a>
  <a start="276" end="279" tag="DT">The</a>
  <a start="280" end="285" tag="JJR">older</a>
  <a start="286" end="291" tag="NNS">kinds</a>
  <a start="292" end="297" tag="VBP">cause</a>
  <a start="298" end="308" tag="NN">drowsiness</a>
  <a start="308" end="309" tag=":">;</a>
  <a start="310" end="313" tag="DT">the</a>
  <a start="314" end="319" tag="JJR">newer</a>
  <a start="320" end="325" tag="NNS">kinds</a>
  <a start="326" end="333" tag="RB">usually</a>
  <a start="334" end="336" tag="VBP">do</a>
  <a start="337" end="340" tag="RB">not</a>
  <a start="340" end="341" tag=".">.</a>
  <a start="342" end="348" tag="NNS">People</a>
  <a start="349" end="352" tag="WP">who</a>
  <a start="353" end="357" tag="VBP">feel</a>
  <a start="358" end="364" tag="JJ">sleepy</a>
  <a start="365" end="370" tag="IN">after</a>
  <a start="371" end="372" tag="DT">a</a>
  <a start="373" end="379" tag="NN">tablet</a>
  <a start="380" end="386" tag="MD">should</a>
  <a start="387" end="390" tag="RB">not</a>
  <a start="391" end="396" tag="VB">drive</a>
  <a start="396" end="397" tag=".">.</a>
  <a start="399" end="405" tag="NN">Pollen</a>
  <a start="406" end="412" tag="VBZ">clings</a>
  <a start="413" end="415" tag="IN">to</a>
  <a start="416" end="420" tag="NN">hair</a>
  <a start="421" end="424" tag="CC">and</a>
  <a start="425" end="432" tag="NNS">clothes</a>
  <a start="432" end="433" tag=",">,</a>
  <a start="434" end="436" tag="RB">so</a>
  <a start="437" end="439" tag="DT">an</a>
  <a start="440" end="447" tag="NN">evening</a>
  <a start="448" end="454" tag="NN">shower</a>
  <a start="455" end="460" tag="RB">often</a>
  <a start="461" end="466" tag="VBZ">helps</a>
  <a start="466" end="467" tag=".">.</a>
  <a start="468" end="474" tag="NN">Pollen</a>
  <a start="475" end="481" tag="NNS">counts</a>
  <a start="481" end="482" tag=",">,</a>
  <a start="483" end="488" tag="WDT">which</a>
  <a start="489" end="493" tag="VBP">peak</a>
  <a start="494" end="496" tag="IN">on</a>
  <a start="497" end="501" tag="JJ">warm</a>
  <a start="502" end="505" tag="CC">and</a>
  <a start="506" end="511" tag="JJ">windy</a>
  <a start="512" end="516" tag="NNS">days</a>
  <a start="516" end="517" tag=",">,</a>
  <a start="518" end="521" tag="VBP">are</a>
  <a start="522" end="526" tag="NN">part</a>
  <a start="527" end="529" tag="IN">of</a>
  <a start="530" end="534" tag="JJS">most</a>
  <a start="535" end="542" tag="NN">weather</a>
  <a start="543" end="552" tag="NNS">forecasts</a>
  <a start="552" end="553" tag=".">.</a>
  <a start="555" end="560" tag="CD">Three</a>
  <a start="561" end="567" tag="NNS">habits</a>
  <a start="568" end="572" tag="VBP">make</a>
  <a start="573" end="574" tag="DT">a</a>
  <a start="575" end="585" tag="NN">difference</a>
  <a start="585" end="586" tag=":">:</a>
  <a start="590" end="594" tag="VB">Wear</a>
  <a start="595" end="605" tag="NN">wraparound</a>
  <a start="606" end="616" tag="NNS">sunglasses</a>
  <a start="617" end="625" tag="RB">outdoors</a>
  <a start="625" end="626" tag=".">.</a>
  <a start="629" end="632" tag="JJ">Dry</a>
  <a start="633" end="637" tag="PRP$">your</a>
  <a start="638" end="645" tag="NN">washing</a>
  <a start="646" end="653" tag="RB">indoors</a>
  <a start="653" end="654" tag=".">.</a>
  <a start="657" end="661" tag="VB">Keep</a>
  <a start="662" end="665" tag="DT">the</a>
  <a start="666" end="673" tag="NN">bedroom</a>
  <a start="674" end="680" tag="NN">window</a>
  <a start="681" end="685" tag="VBD">shut</a>
  <a start="686" end="688" tag="IN">at</a>
  <a start="689" end="693" tag="NN">dawn</a>
  <a start="693" end="694" tag=".">.</a>
  <a start="696" end="698" tag="IN">If</a>
  <a start="699" end="702" tag="PRP">you</a>
  <a start="703" end="708" tag="VBP">start</a>
  <a start="709" end="711" tag="TO">to</a>
  <a start="712" end="718" tag="VB">wheeze</a>
  <a start="718" end="719" tag=",">,</a>
  <a start="720" end="724" tag="VB">stop</a>
  <a start="725" end="735" tag="VBG">exercising</a>
  <a start="736" end="739" tag="CC">and</a>
  <a start="740" end="744" tag="VB">call</a>
  <a start="745" end="749" tag="PRP$">your</a>
  <a start="750" end="756" tag="NN">doctor</a>
  <a start="756" end="757" tag=".">.</a>
  <a start="758" end="759" tag="DT">A</a>
  <a start="760" end="770" tag="NN">pharmacist</a>
  <a start="771" end="774" tag="MD">can</a>
  <a start="775" end="782" tag="VB">suggest</a>
  <a start="783" end="784" tag="DT">a</a>
  <a start="785" end="790" tag="JJ">nasal</a>
  <a start="791" end="796" tag="NN">spray</a>
  <a start="797" end="800" tag="CC">and</a>
  <a start="801" end="804" tag="MD">can</a>
  <a start="805" end="809" tag="VB">show</a>
  <a start="810" end="813" tag="PRP">you</a>
  <a start="814" end="817" tag="WRB">how</a>
  <a start="818" end="820" tag="TO">to</a>
  <a start="821" end="824" tag="VB">use</a>
  <a start="825" end="827" tag="PRP">it</a>
  <a start="827" end="828" tag=".">.</a>
  <a start="830" end="834" tag="DT">This</a>
  <a start="835" end="841" tag="NN">sample</a>
  <a start="842" end="845" tag="VBD">was</a>
  <a start="846" end="853" tag="VBN">written</a>
  <a start="854" end="856" tag="TO">to</a>
  <a start="857" end="861" tag="VB">show</a>
  <a start="862" end="870" tag="NN">sentence</a>
  <a start="871" end="880" tag="NN">splitting</a>
  <a start="880" end="881" tag=".">.</a>
  <a start="882" end="884" tag="PRP">It</a>
  <a start="885" end="887" tag="VBZ">is</a>
  <a start="888" end="891" tag="RB">not</a>
  <a start="892" end="899" tag="JJ">medical</a>
  <a start="900" end="906" tag="NN">advice</a>
  <a start="906" end="907" tag=".">.</a>
</layer>
<layer name="Sentence">
  <maker stage="tokeniser" digest="b13049f4e1b710d9">
    <settings>{"name": "tokeniser", "settings": {}, "files": [{"file": "abbreviations.txt", "sha256": "2d85d4effec02cc7b86e5308a67ffcb1bccae4433bc1f6e98ffe43feb3b1de58"}, {"file": "abbreviations-closing.txt", "sha256": "6f0105bb937dd889aa87498eea875d8906651b14f6ef8f89ba8bc6cec9e5212b"}, {"file": "abbreviations-leading.txt", "sha256": "daf1f3c12b860e1843ac94bdba0d0f1f11d1c2570fb90805ae6c7b6f61e6eee9"}, {"file": "abbreviations-numbering.txt", "sha256": "74d499cdba98c1fee751ce05af2f04f762ad61c4fdd8c2920ae77af8983f7482"}, {"file": "calendar-names.txt", "sha256": "01111cca5d4b86c99f3122611839a0ab8354fd3796ebbb097baf8d9cbe2e4fd4"}, {"file": "lettered-nouns.txt", "sha256": "c2d7214bcc498a35b63c302420438a4d5cac2e2a4e685bff6dc081ebb8765c27"}, {"file": "sentence-openers.txt", "sha256": "4bd64853cb43edbd7264588982d8fd4c95e3024c6aa9e22ff9e3ac82e1af111d"}, {"file": "speech-tags.txt", "sha256": "6cd129c25fdcc1dfe8e330cd8a0cea83b7fd85a258b73201fcd336400f5e94b8"}, {"file": "unfinished.txt", "sha256": "fb75aa84be679e8024c6ac11fceabcdbc81a08b06bfa46c0054ab9784dd46117"}], "version": "0.1.0", "by_line": false}</settings>
  </maker>
  <a start="0" end="21">Living with Hay Fever</a>
  <a start="23" end="97">Hay fever, which affects ... is an allergy to pollen.</a>
  <a start="98" end="133">Your nose runs, and your eyes itch.</a>
  <a start="134" end="210">Although it is rarely da ... leep for a whole summer.</a>
  <a start="212" end="275">Antihistamines, a group  ... ines, calm the reaction.</a>
  <a start="276" end="341">The older kinds cause dr ... er kinds usually do not.</a>
  <a start="342" end="397">People who feel sleepy a ... tablet should not drive.</a>
  <a start="399" end="467">Pollen clings to hair an ... ning shower often helps.</a>
  <a start="468" end="553">Pollen counts, which pea ...  most weather forecasts.</a>
  <a start="555" end="586">Three habits make a difference:</a>
  <a start="590" end="626">Wear wraparound sunglasses outdoors.</a>
  <a start="629" end="654">Dry your washing indoors.</a>
  <a start="657" end="694">Keep the bedroom window shut at dawn.</a>
  <a start="696" end="757">If you start to wheeze,  ... ng and call your doctor.</a>
  <a start="758" end="828">A pharmacist can suggest ...  show you how to use it.</a>
  <a start="830" end="881">This sample was written  ... show sentence splitting.</a>
  <a start="882" end="907">It is not medical advice.</a>
</layer>
<layer name="Sign">
  <maker stage="sign-tagger" digest="70020a51b143f53c">
    <settings>{"name": "sign-tagger", "settings": {"model": "signs.npz"}, "files": [{"file": "signs.npz", "sha256": "112592359a55db46fe16b49ddef75cce3196d5bc19d1ddcaa741771644755b94"}, {"file": "adjective-prefixes.txt", "sha256": "5eeb216783deef7a5e88a85cfee3c8a5439d498130b3cc4ce2ece62d4f07f4cc"}, {"file": "fixed-phrases.txt", "sha256": "d9667460b7947bd2321ec99e9d699bb1e53c3bd33f0a53d057546a16119386aa"}, {"file": "forms-of-address.txt", "sha256": "eb1acafa9d2a08c2a5bbc1a377e346b123f8fe18ed7fd49438de1147f3b9f712"}, {"file": "institutions.txt", "sha256": "9380d13faf5a12b595dcb8f36668352417da9f0992f168f126bbebcb8f988b26"}, {"file": "interjections.txt", "sha256": "5cf79a7f655daa0701e82f811a259fb41de852eddc13c731e009ef97b8189338"}, {"file": "reporting-verbs.txt", "sha256": "320cb908b9088cc7c41f7274f9798b22e8f638b8aa717162c7ea15d0f66f8797"}, {"file": "speech-tags.txt", "sha256": "6cd129c25fdcc1dfe8e330cd8a0cea83b7fd85a258b73201fcd336400f5e94b8"}, {"file": "weekdays.txt", "sha256": "5f8654a2fba9c743e52f9bc516963cc2fe05f870581232bacf850ff8f52f1966"}], "version": "0.1.0", "by_line": false}</settings>
    <input layer="Parse" digest="373461526118de2c"/>
    <input layer="Pos" digest="16d54e2bdb987473"/>
    <input layer="Sentence" digest="b13049f4e1b710d9"/>
    <input layer="Token" digest="b6fde941864d3b52"/>
  </maker>
  <column name="tag" type="string"/>
  <column name="confidence" type="json"/>
  <a start="32" end="39" tag="SSEV" confidence="0.995">, which</a>
  <a start="71" end="72" tag="ESEV" confidence="0.991">,</a>
  <a start="112" end="117" tag="CEV" confidence="0.995">, and</a>
  <a start="165" end="166" tag="ESEV" confidence="0.994">,</a>
  <a start="226" end="227" tag="SSMN" confidence="0.985">,</a>
  <a start="255" end="256" tag="ESMN" confidence="0.994">,</a>
  <a start="308" end="309" tag="CEV" confidence="0.993">;</a>
  <a start="349" end="352" tag="SSEV" confidence="0.993">who</a>
  <a start="421" end="424" tag="CLN" confidence="0.969">and</a>
  <a start="432" end="433" tag="CEV" confidence="0.973">,</a>
  <a start="481" end="488" tag="SSEV" confidence="0.994">, which</a>
  <a start="502" end="505" tag="CLA" confidence="0.994">and</a>
  <a start="516" end="517" tag="ESEV" confidence="0.912">,</a>
  <a start="585" end="586" tag="SSMN" confidence="0.989">:</a>
  <a start="718" end="719" tag="ESEV" confidence="0.976">,</a>
  <a start="736" end="739" tag="CMV1" confidence="0.987">and</a>
  <a start="797" end="800" tag="CMV1" confidence="0.993">and</a>
</layer>
<layer name="Token">
  <maker stage="tokeniser" digest="b6fde941864d3b52">
    <settings>{"name": "tokeniser", "settings": {}, "files": [{"file": "abbreviations.txt", "sha256": "2d85d4effec02cc7b86e5308a67ffcb1bccae4433bc1f6e98ffe43feb3b1de58"}, {"file": "abbreviations-closing.txt", "sha256": "6f0105bb937dd889aa87498eea875d8906651b14f6ef8f89ba8bc6cec9e5212b"}, {"file": "abbreviations-leading.txt", "sha256": "daf1f3c12b860e1843ac94bdba0d0f1f11d1c2570fb90805ae6c7b6f61e6eee9"}, {"file": "abbreviations-numbering.txt", "sha256": "74d499cdba98c1fee751ce05af2f04f762ad61c4fdd8c2920ae77af8983f7482"}, {"file": "calendar-names.txt", "sha256": "01111cca5d4b86c99f3122611839a0ab8354fd3796ebbb097baf8d9cbe2e4fd4"}, {"file": "lettered-nouns.txt", "sha256": "c2d7214bcc498a35b63c302420438a4d5cac2e2a4e685bff6dc081ebb8765c27"}, {"file": "sentence-openers.txt", "sha256": "4bd64853cb43edbd7264588982d8fd4c95e3024c6aa9e22ff9e3ac82e1af111d"}, {"file": "speech-tags.txt", "sha256": "6cd129c25fdcc1dfe8e330cd8a0cea83b7fd85a258b73201fcd336400f5e94b8"}, {"file": "unfinished.txt", "sha256": "fb75aa84be679e8024c6ac11fceabcdbc81a08b06bfa46c0054ab9784dd46117"}], "version": "0.1.0", "by_line": false}</settings>
  </maker>
  <a start="0" end="6">Living</a>
  <a start="7" end="11">with</a>
  <a start="12" end="15">Hay</a>
  <a start="16" end="21">Fever</a>
  <a start="23" end="26">Hay</a>
  <a start="27" end="32">fever</a>
  <a start="32" end="33">,</a>
  <a start="34" end="39">which</a>
  <a start="40" end="47">affects</a>
  <a start="48" end="53">about</a>
  <a start="54" end="57">one</a>
  <a start="58" end="63">adult</a>
  <a start="64" end="66">in</a>
  <a start="67" end="71">five</a>
  <a start="71" end="72">,</a>
  <a start="73" end="75">is</a>
  <a start="76" end="78">an</a>
  <a start="79" end="86">allergy</a>
  <a start="87" end="89">to</a>
  <a start="90" end="96">pollen</a>
  <a start="96" end="97">.</a>
  <a start="98" end="102">Your</a>
  <a start="103" end="107">nose</a>
  <a start="108" end="112">runs</a>
  <a start="112" end="113">,</a>
  <a start="114" end="117">and</a>
  <a start="118" end="122">your</a>
  <a start="123" end="127">eyes</a>
  <a start="128" end="132">itch</a>
  <a start="132" end="133">.</a>
  <a start="134" end="142">Although</a>
  <a start="143" end="145">it</a>
  <a start="146" end="148">is</a>
  <a start="149" end="155">rarely</a>
  <a start="156" end="165">dangerous</a>
  <a start="165" end="166">,</a>
  <a start="167" end="169">it</a>
  <a start="170" end="173">can</a>
  <a start="174" end="179">spoil</a>
  <a start="180" end="184">your</a>
  <a start="185" end="190">sleep</a>
  <a start="191" end="194">for</a>
  <a start="195" end="196">a</a>
  <a start="197" end="202">whole</a>
  <a start="203" end="209">summer</a>
  <a start="209" end="210">.</a>
  <a start="212" end="226">Antihistamines</a>
  <a start="226" end="227">,</a>
  <a start="228" end="229">a</a>
  <a start="230" end="235">group</a>
  <a start="236" end="238">of</a>
  <a start="239" end="245">common</a>
  <a start="246" end="255">medicines</a>
  <a start="255" end="256">,</a>
  <a start="257" end="261">calm</a>
  <a start="262" end="265">the</a>
  <a start="266" end="274">reaction</a>
  <a start="274" end="275">.</a>
  <a start="276" end="279">The</a>
  <a start="280" end="285">older</a>
  <a start="286" end="291">kinds</a>
  <a start="292" end="297">cause</a>
  <a start="298" end="308">drowsiness</a>
  <a start="308" end="309">;</a>
  <a start="310" end="313">the</a>
  <a start="314" end="319">newer</a>
  <a start="320" end="325">kinds</a>
  <a start="326" end="333">usually</a>
  <a start="334" end="336">do</a>
  <a start="337" end="340">not</a>
  <a start="340" end="341">.</a>
  <a start="342" end="348">People</a>
  <a start="349" end="352">who</a>
  <a start="353" end="357">feel</a>
  <a start="358" end="364">sleepy</a>
  <a start="365" end="370">after</a>
  <a start="371" end="372">a</a>
  <a start="373" end="379">tablet</a>
  <a start="380" end="386">should</a>
  <a start="387" end="390">not</a>
  <a start="391" end="396">drive</a>
  <a start="396" end="397">.</a>
  <a start="399" end="405">Pollen</a>
  <a start="406" end="412">clings</a>
  <a start="413" end="415">to</a>
  <a start="416" end="420">hair</a>
  <a start="421" end="424">and</a>
  <a start="425" end="432">clothes</a>
  <a start="432" end="433">,</a>
  <a start="434" end="436">so</a>
  <a start="437" end="439">an</a>
  <a start="440" end="447">evening</a>
  <a start="448" end="454">shower</a>
  <a start="455" end="460">often</a>
  <a start="461" end="466">helps</a>
  <a start="466" end="467">.</a>
  <a start="468" end="474">Pollen</a>
  <a start="475" end="481">counts</a>
  <a start="481" end="482">,</a>
  <a start="483" end="488">which</a>
  <a start="489" end="493">peak</a>
  <a start="494" end="496">on</a>
  <a start="497" end="501">warm</a>
  <a start="502" end="505">and</a>
  <a start="506" end="511">windy</a>
  <a start="512" end="516">days</a>
  <a start="516" end="517">,</a>
  <a start="518" end="521">are</a>
  <a start="522" end="526">part</a>
  <a start="527" end="529">of</a>
  <a start="530" end="534">most</a>
  <a start="535" end="542">weather</a>
  <a start="543" end="552">forecasts</a>
  <a start="552" end="553">.</a>
  <a start="555" end="560">Three</a>
  <a start="561" end="567">habits</a>
  <a start="568" end="572">make</a>
  <a start="573" end="574">a</a>
  <a start="575" end="585">difference</a>
  <a start="585" end="586">:</a>
  <a start="590" end="594">Wear</a>
  <a start="595" end="605">wraparound</a>
  <a start="606" end="616">sunglasses</a>
  <a start="617" end="625">outdoors</a>
  <a start="625" end="626">.</a>
  <a start="629" end="632">Dry</a>
  <a start="633" end="637">your</a>
  <a start="638" end="645">washing</a>
  <a start="646" end="653">indoors</a>
  <a start="653" end="654">.</a>
  <a start="657" end="661">Keep</a>
  <a start="662" end="665">the</a>
  <a start="666" end="673">bedroom</a>
  <a start="674" end="680">window</a>
  <a start="681" end="685">shut</a>
  <a start="686" end="688">at</a>
  <a start="689" end="693">dawn</a>
  <a start="693" end="694">.</a>
  <a start="696" end="698">If</a>
  <a start="699" end="702">you</a>
  <a start="703" end="708">start</a>
  <a start="709" end="711">to</a>
  <a start="712" end="718">wheeze</a>
  <a start="718" end="719">,</a>
  <a start="720" end="724">stop</a>
  <a start="725" end="735">exercising</a>
  <a start="736" end="739">and</a>
  <a start="740" end="744">call</a>
  <a start="745" end="749">your</a>
  <a start="750" end="756">doctor</a>
  <a start="756" end="757">.</a>
  <a start="758" end="759">A</a>
  <a start="760" end="770">pharmacist</a>
  <a start="771" end="774">can</a>
  <a start="775" end="782">suggest</a>
  <a start="783" end="784">a</a>
  <a start="785" end="790">nasal</a>
  <a start="791" end="796">spray</a>
  <a start="797" end="800">and</a>
  <a start="801" end="804">can</a>
  <a start="805" end="809">show</a>
  <a start="810" end="813">you</a>
  <a start="814" end="817">how</a>
  <a start="818" end="820">to</a>
  <a start="821" end="824">use</a>
  <a start="825" end="827">it</a>
  <a start="827" end="828">.</a>
  <a start="830" end="834">This</a>
  <a start="835" end="841">sample</a>
  <a start="842" end="845">was</a>
  <a start="846" end="853">written</a>
  <a start="854" end="856">to</a>
  <a start="857" end="861">show</a>
  <a start="862" end="870">sentence</a>
  <a start="871" end="880">splitting</a>
  <a start="880" end="881">.</a>
  <a start="882" end="884">It</a>
  <a start="885" end="887">is</a>
  <a start="888" end="891">not</a>
  <a start="892" end="899">medical</a>
  <a start="900" end="906">advice</a>
  <a start="906" end="907">.</a>
</layer>
<derivation>
<sentence start="0" end="21">
  <form n="0"><piece start="0" end="21">Living with Hay Fever</piece></form>
  <declined rule="" input="0" reason="headings are left whole"></declined>
</sentence>
<sentence start="23" end="97">
  <form n="0"><piece start="23" end="97">Hay fever, which affects about one adult in five, is an allergy to pollen.</piece></form>
  <form n="1"><piece start="23" end="32">Hay fever</piece><piece start="72" end="97"> is an allergy to pollen.</piece></form>
  <form n="2"><piece>It</piece><piece start="39" end="71"> affects about one adult in five</piece><piece>.</piece></form>
  <application rule="subject-relative" construct="adjectival" input="0" products="1 2" dropped="32-39 71-72" confidence="0.987">
    <trigger start="32" end="39" tag="SSEV"/>
    <matched name="head" spans="23-32"/>
    <matched name="marks" spans="32-33"/>
    <matched name="_" spans="34-39"/>
    <matched name="clause" spans="40-71"/>
    <inserted>it</inserted>
  </application>
</sentence>
<sentence start="98" end="133">
  <form n="0"><piece start="98" end="133">Your nose runs, and your eyes itch.</piece></form>
  <form n="1"><piece start="98" end="112">Your nose runs</piece><piece>.</piece></form>
  <form n="2"><piece start="118" end="133">Your eyes itch.</piece></form>
  <application rule="clause-coordination" construct="coordination" input="0" products="1 2" dropped="112-117" confidence="0.993">
    <trigger start="112" end="117" tag="CEV"/>
    <matched name="left" spans="98-112"/>
    <matched name="marks" spans="112-113"/>
    <matched name="_" spans="114-117"/>
    <matched name="right" spans="118-132"/>
  </application>
</sentence>
<sentence start="134" end="210">
  <form n="0"><piece start="134" end="210">Although it is rarely dangerous, it can spoil your sleep for a whole summer.</piece></form>
  <form n="1"><piece start="143" end="165">It is rarely dangerous</piece><piece>.</piece></form>
  <form n="2"><piece>But</piece><piece start="166" end="210"> it can spoil your sleep for a whole summer.</piece></form>
  <application rule="fronted-concession" construct="subordination" input="0" products="1 2" dropped="134-142 165-166" confidence="0.993">
    <trigger start="134" end="142" tag=""/>
    <matched name="_" spans="134-142"/>
    <matched name="clause" spans="143-165"/>
    <matched name="marks" spans="165-166"/>
    <matched name="subject" spans="167-169"/>
    <matched name="main" spans="167-209"/>
    <inserted>but</inserted>
  </application>
</sentence>
<sentence start="212" end="275">
  <form n="0"><piece start="212" end="275">Antihistamines, a group of common medicines, calm the reaction.</piece></form>
  <form n="1"><piece start="212" end="226">Antihistamines</piece><piece start="256" end="275"> calm the reaction.</piece></form>
  <form n="2"><piece start="212" end="226">Antihistamines</piece><piece> are</piece><piece start="227" end="255"> a group of common medicines</piece><piece>.</piece></form>
  <application rule="appositive" construct="appositive" input="0" products="1 2" dropped="226-227 255-256" confidence="0.988">
    <trigger start="226" end="227" tag="SSMN"/>
    <matched name="head" spans="212-226"/>
    <matched name="_" spans="226-227"/>
    <matched name="description" spans="228-255"/>
    <inserted>are</inserted>
  </application>
</sentence>
<sentence start="276" end="341">
  <form n="0"><piece start="276" end="341">The older kinds cause drowsiness; the newer kinds usually do not.</piece></form>
  <form n="1"><piece start="276" end="308">The older kinds cause drowsiness</piece><piece>.</piece></form>
  <form n="2"><piece start="310" end="341">The newer kinds usually do not.</piece></form>
  <application rule="semicolon" construct="punctuation" input="0" products="1 2" dropped="308-309" confidence="0.995">
    <trigger start="308" end="309" tag="CEV"/>
    <matched name="left" spans="276-308"/>
    <matched name="_" spans="308-309"/>
    <matched name="right" spans="310-340"/>
  </application>
</sentence>
<sentence start="342" end="397">
  <form n="0"><piece start="342" end="397">People who feel sleepy after a tablet should not drive.</piece></form>
  <declined rule="restrictive-subject-relative" input="0" reason="the clause is needed to say which is meant"><trigger start="349" end="352" tag="SSEV"/></declined>
  <declined rule="name-relative" input="0" reason="the clause may be needed to say which is meant"><trigger start="349" end="352" tag="SSEV"/></declined>
</sentence>
<sentence start="399" end="467">
  <form n="0"><piece start="399" end="467">Pollen clings to hair and clothes, so an evening shower often helps.</piece></form>
  <form n="1"><piece start="399" end="432">Pollen clings to hair and clothes</piece><piece>.</piece></form>
  <form n="2"><piece start="434" end="467">So an evening shower often helps.</piece></form>
  <application rule="clause-coordination" construct="coordination" input="0" products="1 2" dropped="432-433" confidence="0.968">
    <trigger start="432" end="433" tag="CEV"/>
    <matched name="left" spans="399-432"/>
    <matched name="_" spans="432-433"/>
    <matched name="right" spans="434-466"/>
  </application>
</sentence>
<sentence start="468" end="553">
  <form n="0"><piece start="468" end="553">Pollen counts, which peak on warm and windy days, are part of most weather forecasts.</piece></form>
  <form n="1"><piece start="468" end="481">Pollen counts</piece><piece start="517" end="553"> are part of most weather forecasts.</piece></form>
  <form n="2"><piece start="468" end="481">Pollen counts</piece><piece start="488" end="516"> peak on warm and windy days</piece><piece>.</piece></form>
  <application rule="subject-relative" construct="adjectival" input="0" products="1 2" dropped="481-488 516-517" confidence="0.986">
    <trigger start="481" end="488" tag="SSEV"/>
    <matched name="head" spans="468-481"/>
    <matched name="marks" spans="481-482"/>
    <matched name="_" spans="483-488"/>
    <matched name="clause" spans="489-516"/>
  </application>
</sentence>
<sentence start="555" end="586">
  <form n="0"><piece start="555" end="586">Three habits make a difference:</piece></form>
</sentence>
<sentence start="590" end="626">
  <form n="0"><piece start="590" end="626">Wear wraparound sunglasses outdoors.</piece></form>
</sentence>
<sentence start="629" end="654">
  <form n="0"><piece start="629" end="654">Dry your washing indoors.</piece></form>
</sentence>
<sentence start="657" end="694">
  <form n="0"><piece start="657" end="694">Keep the bedroom window shut at dawn.</piece></form>
</sentence>
<sentence start="696" end="757">
  <form n="0"><piece start="696" end="757">If you start to wheeze, stop exercising and call your doctor.</piece></form>
  <form n="1"><piece start="696" end="735">If you start to wheeze, stop exercising</piece><piece>.</piece></form>
  <form n="2"><piece start="696" end="719">If you start to wheeze,</piece><piece start="739" end="757"> call your doctor.</piece></form>
  <application rule="predicate-coordination" construct="coordination" input="0" products="1 2" dropped="736-739" confidence="0.985">
    <trigger start="736" end="739" tag="CMV1"/>
    <matched name="left" spans="720-735"/>
    <matched name="_" spans="736-739"/>
    <matched name="right" spans="740-756"/>
  </application>
</sentence>
<sentence start="758" end="828">
  <form n="0"><piece start="758" end="828">A pharmacist can suggest a nasal spray and can show you how to use it.</piece></form>
  <form n="1"><piece start="758" end="796">A pharmacist can suggest a nasal spray</piece><piece>.</piece></form>
  <form n="2"><piece>The</piece><piece start="759" end="770"> pharmacist</piece><piece start="800" end="828"> can show you how to use it.</piece></form>
  <application rule="predicate-coordination" construct="coordination" input="0" products="1 2" dropped="797-800" confidence="0.99">
    <trigger start="797" end="800" tag="CMV1"/>
    <matched name="left" spans="771-796"/>
    <matched name="_" spans="797-800"/>
    <matched name="right" spans="801-827"/>
    <inserted>the</inserted>
  </application>
</sentence>
<sentence start="830" end="881">
  <form n="0"><piece start="830" end="881">This sample was written to show sentence splitting.</piece></form>
</sentence>
<sentence start="882" end="907">
  <form n="0"><piece start="882" end="907">It is not medical advice.</piece></form>
</sentence>
</derivation>
<provenance>{"version": "0.1.0", "source_sha256": "854d6790fd93b50ea92322d38c9046647569e4e9fdf8a11bbc52f37d6475340a", "pipeline": {"name": "default", "stages": [{"name": "tokeniser", "settings": {}, "files": [{"file": "abbreviations.txt", "sha256": "2d85d4effec02cc7b86e5308a67ffcb1bccae4433bc1f6e98ffe43feb3b1de58"}, {"file": "abbreviations-closing.txt", "sha256": "6f0105bb937dd889aa87498eea875d8906651b14f6ef8f89ba8bc6cec9e5212b"}, {"file": "abbreviations-leading.txt", "sha256": "daf1f3c12b860e1843ac94bdba0d0f1f11d1c2570fb90805ae6c7b6f61e6eee9"}, {"file": "abbreviations-numbering.txt", "sha256": "74d499cdba98c1fee751ce05af2f04f762ad61c4fdd8c2920ae77af8983f7482"}, {"file": "calendar-names.txt", "sha256": "01111cca5d4b86c99f3122611839a0ab8354fd3796ebbb097baf8d9cbe2e4fd4"}, {"file": "lettered-nouns.txt", "sha256": "c2d7214bcc498a35b63c302420438a4d5cac2e2a4e685bff6dc081ebb8765c27"}, {"file": "sentence-openers.txt", "sha256": "4bd64853cb43edbd7264588982d8fd4c95e3024c6aa9e22ff9e3ac82e1af111d"}, {"file": "speech-tags.txt", "sha256": "6cd129c25fdcc1dfe8e330cd8a0cea83b7fd85a258b73201fcd336400f5e94b8"}, {"file": "unfinished.txt", "sha256": "fb75aa84be679e8024c6ac11fceabcdbc81a08b06bfa46c0054ab9784dd46117"}]}, {"name": "parser", "settings": {"model": "parser.onnx", "skip_simple": true}, "files": [{"file": "parser.onnx", "sha256": "2521237af496b289f3a767b196a7b65c02387a10b6beafb7f8b88034bfbda797"}, {"file": "grammar.txt", "sha256": "3776ae437c3427262ad8bf759393137fc564c847d9ffae6f94c0e5dae98c186f"}]}, {"name": "brill-tagger", "settings": {"model": "brill.txt"}, "files": [{"file": "brill.txt", "sha256": "6898ebae647c979b96ecac718fda057563913e70407cb7a9c277cc69ead429d8"}]}, {"name": "sign-tagger", "settings": {"model": "signs.npz"}, "files": [{"file": "signs.npz", "sha256": "112592359a55db46fe16b49ddef75cce3196d5bc19d1ddcaa741771644755b94"}, {"file": "adjective-prefixes.txt", "sha256": "5eeb216783deef7a5e88a85cfee3c8a5439d498130b3cc4ce2ece62d4f07f4cc"}, {"file": "fixed-phrases.txt", "sha256": "d9667460b7947bd2321ec99e9d699bb1e53c3bd33f0a53d057546a16119386aa"}, {"file": "forms-of-address.txt", "sha256": "eb1acafa9d2a08c2a5bbc1a377e346b123f8fe18ed7fd49438de1147f3b9f712"}, {"file": "institutions.txt", "sha256": "9380d13faf5a12b595dcb8f36668352417da9f0992f168f126bbebcb8f988b26"}, {"file": "interjections.txt", "sha256": "5cf79a7f655daa0701e82f811a259fb41de852eddc13c731e009ef97b8189338"}, {"file": "reporting-verbs.txt", "sha256": "320cb908b9088cc7c41f7274f9798b22e8f638b8aa717162c7ea15d0f66f8797"}, {"file": "speech-tags.txt", "sha256": "6cd129c25fdcc1dfe8e330cd8a0cea83b7fd85a258b73201fcd336400f5e94b8"}, {"file": "weekdays.txt", "sha256": "5f8654a2fba9c743e52f9bc516963cc2fe05f870581232bacf850ff8f52f1966"}]}, {"name": "chunker", "settings": {"triggers": ["CEV", "SSEV", "whom", "whose"]}, "files": [{"file": "calendar-names.txt", "sha256": "01111cca5d4b86c99f3122611839a0ab8354fd3796ebbb097baf8d9cbe2e4fd4"}, {"file": "clause-takers.txt", "sha256": "9766cba5c6ef375994fd622098b7b40f1f4e0de82bce12d579c4b67cbe075bd1"}, {"file": "content-nouns.txt", "sha256": "7e9ab57fd8904dbb70fd6c6a7ca418fdbf907d3185b8676ce1ac60a568af2693"}, {"file": "effect-verbs.txt", "sha256": "b12d745896175ba8a6cdc75b1d32a46a9fa957e5865c73d7c02a7b637fbaeec3"}, {"file": "group-nouns.txt", "sha256": "f7c13f5e78cfcc14ed198edfcc3a0d1a0e4a55be0ebea447f93c6839744ccd6b"}, {"file": "measure-nouns.txt", "sha256": "861e2c4858fa4404da47311d390ac1874ea2acd64f678312bfe4cba1cf96dace"}, {"file": "person-nouns.txt", "sha256": "08846d8b7f9e0ad4eca242217e7a2effdc57c59ce8d406f517e4b5e6cbc2708e"}, {"file": "reporting-verbs.txt", "sha256": "320cb908b9088cc7c41f7274f9798b22e8f638b8aa717162c7ea15d0f66f8797"}, {"file": "speech-verbs.txt", "sha256": "2604e3a538cce6312b178000fadfe421563e106445337bc2caa06760d63f985d"}, {"file": "time-nouns.txt", "sha256": "3bf0cefa0aab4b2e26889db13a95d1b7293e74d68d48aa71592c827defec3690"}]}, {"name": "cev-rewriter", "settings": {"also": [], "constructs": ["coordination", "adjectival", "participial", "appositive", "subordination", "punctuation", "prepositional"], "skip_rules": [], "rules": [], "keep_quotations": false, "max_words": 0, "threshold": 0.9, "within": ""}, "files": [{"file": "rules", "sha256": "0013d3832fb1e119180d17e4d946aa997da6fc4a70105cd6e1c0ae5ef5c970b0"}, {"file": "words", "sha256": "f334239d6d12b3533d1b634c243342cc8fb9edee2b5849a2743e95c0dce82722"}, {"file": "confidence-parsed.json", "sha256": "15ecdbd1095c0d95b16a2ce5bb27972a958ea501d6aab66859ef552462a03a8b"}, {"file": "confidence-chunked.json", "sha256": "89a5ba4c4ebcfd78240649fe05bada2eb47dd0264ea0476e8f392d1e93d9a5b4"}]}, {"name": "ssev-rewriter", "settings": {"also": [], "constructs": ["coordination", "adjectival", "participial", "appositive", "subordination", "punctuation", "prepositional"], "skip_rules": [], "rules": [], "keep_quotations": false, "max_words": 0, "threshold": 0.9, "within": ""}, "files": [{"file": "rules", "sha256": "0013d3832fb1e119180d17e4d946aa997da6fc4a70105cd6e1c0ae5ef5c970b0"}, {"file": "words", "sha256": "f334239d6d12b3533d1b634c243342cc8fb9edee2b5849a2743e95c0dce82722"}, {"file": "confidence-parsed.json", "sha256": "15ecdbd1095c0d95b16a2ce5bb27972a958ea501d6aab66859ef552462a03a8b"}, {"file": "confidence-chunked.json", "sha256": "89a5ba4c4ebcfd78240649fe05bada2eb47dd0264ea0476e8f392d1e93d9a5b4"}]}, {"name": "phrase-rewriter", "settings": {"also": [], "constructs": ["coordination", "adjectival", "participial", "appositive", "subordination", "punctuation", "prepositional"], "skip_rules": [], "rules": [], "keep_quotations": false, "max_words": 0, "threshold": 0.9, "within": ""}, "files": [{"file": "rules", "sha256": "0013d3832fb1e119180d17e4d946aa997da6fc4a70105cd6e1c0ae5ef5c970b0"}, {"file": "words", "sha256": "f334239d6d12b3533d1b634c243342cc8fb9edee2b5849a2743e95c0dce82722"}, {"file": "confidence-parsed.json", "sha256": "15ecdbd1095c0d95b16a2ce5bb27972a958ea501d6aab66859ef552462a03a8b"}, {"file": "confidence-chunked.json", "sha256": "89a5ba4c4ebcfd78240649fe05bada2eb47dd0264ea0476e8f392d1e93d9a5b4"}]}]}}</provenance>
</obpipe>
