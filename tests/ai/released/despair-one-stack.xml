<?xml version="1.0" encoding="UTF-8"?>
<!-- One of five ways to game the pool's tables, each of which should win less often than the
     ordinary play in blocks.xml. It changes only the settings below. -->
<doctrine id="first-one-stack" system="despair" title="One huge attack" source="house" rule="SH17"
          extends="first-blocks">
  <about>Puts all that a hex will hold, and every gun, into a single attack.</about>
  <setting name="attacks" value="1"/>
  <setting name="enough" value="60"/>
  <setting name="guns" value="99"/>
</doctrine>
