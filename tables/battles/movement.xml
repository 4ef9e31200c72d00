<?xml version="1.0" encoding="UTF-8"?>
<!-- Inches moved in one action: in good and in bad going for each formation, then on dirt and on
     paved roads, which need March. Guns move as foot unless they are given transport. -->
<table id="movement" system="battles" title="Movement" source="house" rule="G23, GH4">
  <columns by="going">march march-bad assault assault-bad defensive defensive-bad dirt paved</columns>
  <rows by="mobility">
    <row at="foot">      4 3  3 2  2 1   5  6</row>
    <row at="motor">     6 2  4 1  3 1  12 16</row>
    <row at="halftrack"> 8 4  6 3  4 2  10 12</row>
    <row at="slow">      5 3  4 2  3 1   6  8</row>
    <row at="medium">    8 4  6 3  4 2  10 12</row>
    <row at="fast">     10 5  8 4  5 2  12 15</row>
    <row at="wheeled">   6 2  4 1  3 1  12 16</row>
  </rows>
</table>
