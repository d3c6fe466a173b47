<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-written, model-labelled sample. -->
<triplets>
<S><ref>The baker</ref><split type="participial" dest="S2">, carrying a tray,</split> opened the door.</S>
<S1><ref1>The baker</ref1> opened the door.</S1>
<S2><ref2>She</ref2> was carrying a tray.</S2>
</triplets>
