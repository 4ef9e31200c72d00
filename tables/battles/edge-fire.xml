<?xml version="1.0" encoding="UTF-8"?>
<!-- A cheap habit, which should win no more often than the ordinary play in thrust.xml. -->
<doctrine id="edge-fire" system="battles" mode="play" title="Always shells the edge" extends="thrust">
  <about>Opens by shelling the spot where its way enters each village.</about>
  <setting name="ring-faces" value="0"/>
</doctrine>
