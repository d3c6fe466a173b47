<?xml version='1.0' encoding='UTF-8'?>
<GateDocument version="3">
<!-- A model-written sample with one of each thing that GATE saves. -->
<GateDocumentFeatures>
<Feature>
  <Name className="java.lang.String">MimeType</Name>
  <Value className="java.lang.String">text/xml</Value>
</Feature>
<Feature>
  <Name className="java.lang.Integer">7</Name>
  <Value className="java.lang.Long">12</Value>
</Feature>
<Feature>
  <Name className="java.lang.String">MatchesAnnots</Name>
  <Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="map"><entry><null/><list><int>20</int><int>21</int></list></entry><entry><string>Key</string><list reference="../../entry/list"/></entry></value></gate.corpora.ObjectWrapper>]]></Value>
</Feature>
</GateDocumentFeatures>
<TextWithNodes><Node id="0"/>Draft 🎉<Node id="8"/> <Node id="9"/>Dear Ann<Node id="17"/> <Node id="18"/>Tom<Node id="21"/>,<Node id="22"/> <Node id="23"/>who<Node id="26"/> <Node id="27"/>bakes<Node id="32"/>,<Node id="33"/> <Node id="34"/>paid<Node id="38"/> <Node id="39"/>£5<Node id="41"/>.<Node id="900"/>&#xd;
</TextWithNodes>
<AnnotationSet>
<Annotation Id="10" Type="Sentence" StartNode="18" EndNode="900">
</Annotation>
<Annotation Id="11" Type="Token" StartNode="18" EndNode="21">
<Feature>
  <Name className="java.lang.String">category</Name>
  <Value className="java.lang.String">NNP</Value>
</Feature>
</Annotation>
<Annotation Id="12" Type="Token" StartNode="23" EndNode="26">
<Feature><Name>category</Name><Value>WP</Value></Feature>
</Annotation>
<Annotation Id="13" Type="Token" StartNode="27" EndNode="32">
<Feature><Name className="java.lang.String">category</Name><Value className="java.lang.String">VBZ</Value></Feature>
<Feature><Name className="java.lang.String">heads</Name><Value className="java.util.ArrayList" itemClassName="java.lang.Integer">11;12</Value></Feature>
</Annotation>
<Annotation Id="14" Type="Token" StartNode="34" EndNode="38">
<Feature><Name className="java.lang.String">category</Name><Value className="java.lang.String">VBD</Value></Feature>
</Annotation>
<Annotation Id="20" Type="Money" StartNode="39" EndNode="41">
<Feature><Name className="java.lang.String">amount</Name><Value className="java.math.BigDecimal">5.00</Value></Feature>
<Feature><Name className="java.lang.String">score</Name><Value className="java.lang.Double">0.5</Value></Feature>
<Feature><Name className="java.lang.String">paid</Name><Value className="java.lang.Boolean">false</Value></Feature>
<Feature><Name className="java.lang.String">note</Name><Value className="java.lang.String"> salt &amp; vinegar &lt; 5 </Value></Feature>
<Feature><Name className="java.lang.String">payer</Name><Value className="org.example.Person">Tom</Value></Feature>
<Feature><Name className="java.lang.String">rule</Name><Value className="java.lang.String"></Value></Feature>
</Annotation>
<Annotation Id="21" Type="Pause" StartNode="33" EndNode="33"/>
</AnnotationSet>
<AnnotationSet Name="Key">
<Annotation Id="20" Type="SIGN" StartNode="21" EndNode="26">
<Feature><Name className="java.lang.String">CLASS</Name><Value className="java.lang.String">SSCCV</Value></Feature>
</Annotation>
</AnnotationSet>
<AnnotationSet Name="obpipe">
<Annotation Id="30" Type="Remark" StartNode="0" EndNode="17">
</Annotation>
</AnnotationSet>
<AnnotationSet Name="Not started"/>
<AnnotationSet Name="Original markups">
<Annotation Id="0" Type="TEI" StartNode="0" EndNode="900"/>
<Annotation Id="1" Type="teiHeader" StartNode="0" EndNode="8"/>
<Annotation Id="2" Type="head" StartNode="9" EndNode="17"/>
<Annotation Id="3" Type="p" StartNode="18" EndNode="900"/>
</AnnotationSet>
<RelationSet>
<Relation Id="40" Type="subject" Members="14;11"><UserData/>
<Feature><Name className="java.lang.String">sure</Name><Value className="java.lang.Boolean">true</Value></Feature>
</Relation>
</RelationSet>
</GateDocument>
