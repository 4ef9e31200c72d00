<?xml version="1.0" encoding="UTF-8"?>
<!-- One of five ways to game the pool's tables, each of which should win less often than the
     ordinary play in blocks.xml. It changes only the settings below. -->
<doctrine id="first-screen" system="despair" title="1 CV in every quiet hex" source="house" rule="SH17"
          extends="first-blocks">
  <about>Strips the line to feed the attacks.</about>
  <setting name="line" value="1"/>
</doctrine>
