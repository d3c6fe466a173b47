<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-written, model-labelled sample. -->
<DOC>
<S ID="1">Ann<SIGN ID="1" CLASS="SSEV">, who</SIGN> keeps bees<SIGN ID="2" CLASS="ESEV">,</SIGN> sells honey.</S>
<S ID="2">It rained <SIGN ID="3" CLASS="CEV">and</SIGN> we left.</S>
</DOC>
