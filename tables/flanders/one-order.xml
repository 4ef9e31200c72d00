<?xml version="1.0" encoding="UTF-8"?>
<!-- A cheap habit, which should win no more often than the ordinary play in assault.xml. -->
<doctrine id="one-order" system="flanders" title="Writes first orders only" source="house" extends="assault">
  <about>Writes its first orders, and then lets every turn run.</about>
  <decision step="order">
    <give verb="continue"/>
  </decision>
</doctrine>
