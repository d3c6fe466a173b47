<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE article PUBLIC "-//NLM//DTD JATS (Z39.96) Journal Publishing DTD v1.3 20210610//EN"
  "JATS-journalpublishing1-3.dtd">
<!-- A model-written sample. -->
<article xmlns:mml="http://www.w3.org/1998/Math/MathML" xmlns:xlink="http://www.w3.org/1999/xlink">
  <front><article-meta><title-group><article-title>Moss on walls</article-title></title-group><abstract><p>We
    counted the mosses, and we mapped them.</p></abstract></article-meta></front>
  <body>
    <sec id="s1"><title>Results</title><p><italic>Tortula muralis</italic>, which grows on mortar
      [<xref ref-type="bibr" rid="r1">1</xref>], covered most walls. The index <inline-formula id="f1"><mml:math><mml:mi>k</mml:mi><mml:mspace/></mml:math></inline-formula>
      rose in May and fell in June (<xref ref-type="fig" rid="g1">Figure 1</xref>).</p>
      <fig id="g1"><label>Figure 1</label><caption><p>Cover by month.</p></caption><graphic xlink:href="g1.png"/></fig>
    </sec>
  </body>
  <back><ref-list><ref id="r1"><mixed-citation>Hale A. Walls crumble, and mosses thrive.</mixed-citation></ref></ref-list></back>
</article>
