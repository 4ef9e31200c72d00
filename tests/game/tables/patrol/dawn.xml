<?xml version="1.0" encoding="UTF-8"?>
<!-- Each unit has a name, a side and a number of bases. -->
<scenario id="dawn" system="patrol" title="Dawn patrol" source="house">
  <about>Shell each unit in turn.</about>
  <lesson step="report">Say what shells the unit.</lesson>
  <lesson step="report" turn="2">Try "same".</lesson>
  <unit name="Able" side="red" bases="20"/>
  <unit name="Baker" side="red" bases="20"/>
  <unit name="Xray" side="blue" bases="20"/>
  <unit name="Zebra" side="blue" bases="20"/>
</scenario>
