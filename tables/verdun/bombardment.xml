<?xml version="1.0" encoding="UTF-8"?>
<!-- Columns are the factors on the hex, and rows a d6 rolled for each unit in it.
     e: eliminated. d: demoralized. de: demoralized or, if its owner chooses, decimated. -: nothing. -->
<table id="bombardment" system="verdun" title="Bombardment" source="house" rule="VH16, V1">
  <about>Add up the factors on a hex, shift left for shelter and snow, and roll for each unit. e
    eliminates it, d demoralizes it, and de lets its owner decimate it instead. The kinds of result
    are reported.</about>
  <columns by="factors">1-3 4-7 8-11 12-17 18+</columns>
  <rows by="d6">
    <row at="1">d de de e  e</row>
    <row at="2">- d  de de e</row>
    <row at="3">- -  d  de de</row>
    <row at="4">- -  -  d  de</row>
    <row at="5">- -  -  -  d</row>
    <row at="6">- -  -  -  -</row>
  </rows>
</table>
