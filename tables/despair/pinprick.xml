<?xml version="1.0" encoding="UTF-8"?>
<!-- One of five ways to game the pool's tables, each of which should win less often than the
     ordinary play in blocks.xml. It changes only the settings below. -->
<doctrine id="pinprick" system="despair" title="Many attacks under 6 CV" source="house" rule="SH17"
          extends="blocks">
  <about>Keeps the pool to its weakest columns, all along the front.</about>
  <setting name="attacks" value="16"/>
  <setting name="cheap" value="99"/>
  <setting name="most" value="5"/>
  <setting name="least" value="5"/>
  <setting name="guns" value="2"/>
</doctrine>
