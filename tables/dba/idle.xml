<?xml version="1.0" encoding="UTF-8"?>
<!-- A cheap habit, which should win no more often than the ordinary play in defence.xml. -->
<doctrine id="idle" system="dba" title="Never moves" source="house" extends="defence">
  <about>Stays where it was put, and shoots.</about>
  <decision step="move"><give verb="done"/></decision>
</doctrine>
