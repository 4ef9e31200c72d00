<?xml version="1.0" encoding="UTF-8"?>
<!-- One of five ways to game the pool's tables, each of which should win less often than the
     ordinary play in blocks.xml. It changes only the settings below. -->
<doctrine id="fourteen" system="despair" title="14 CV everywhere" source="house" rule="SH17"
          extends="blocks">
  <about>Attacks in as many hexes as it can, each just under the upper cap.</about>
  <setting name="attacks" value="16"/>
  <setting name="cheap" value="99"/>
  <setting name="most" value="14"/>
  <setting name="least" value="14"/>
  <setting name="guns" value="3"/>
</doctrine>
