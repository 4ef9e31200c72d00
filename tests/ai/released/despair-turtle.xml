<?xml version="1.0" encoding="UTF-8"?>
<!-- One of five ways to game the pool's tables, each of which should win less often than the
     ordinary play in blocks.xml. It changes only the settings below. -->
<doctrine id="first-turtle" system="despair" title="Never attacks" source="house" rule="SH17"
          extends="first-blocks">
  <about>Sits in its trenches, and lets the pool come.</about>
  <setting name="attacks" value="0"/>
</doctrine>
