<?xml version="1.0" encoding="UTF-8"?>
<!-- A cheap habit, which should win no more often than the ordinary play in petain.xml. -->
<doctrine id="rooted" system="verdun" title="Never moves" source="house" extends="petain"
          mode="play" open="yes">
  <about>Stays where it was put, shoots, and assaults what comes next to it.</about>
  <decision step="move"><give verb="done"/></decision>
</doctrine>
