<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="tei_all.rng" type="application/xml"?>
<!-- A model-written sample. -->
<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:lang="en">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>The Ferry</title></titleStmt>
      <publicationStmt><p>The text is free, and anyone may copy it.</p></publicationStmt>
      <sourceDesc><p/></sourceDesc>
    </fileDesc>
  </teiHeader>
  <text>
    <body>
      <head>The Ferry</head>
      <p>The <hi rend="italic" xml:id="boat">Marigold</hi>, which carried the post,<note n="1">It came
        weekly, and it was often late.</note> left at dawn. <pb n="2"/>The captain checked the
        <choice><sic>chrat</sic><corr>chart</corr></choice> and called the harbour-<lb break="no"/>master.</p>
      <lg>
        <l>The wind rose, and the sails filled,</l>
        <l>And the gulls flew home.</l>
      </lg>
    </body>
    <back>
      <listBibl><bibl>Hale, Ann, and Tom Reed. <title>Boats</title>.</bibl></listBibl>
    </back>
  </text>
</TEI>
