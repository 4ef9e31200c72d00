<?xml version="1.0" encoding="UTF-8"?>
<table id="assault" system="example" title="Assault" source="house" rule="R2">
  <about>Whether the post falls. The lead is the attackers less the garrison.</about>
  <columns by="lead">..0 1-2 3+</columns>
  <rows by="d6">
    <row at="1-2">no no no</row>
    <row at="3">no no yes</row>
    <row at="4-5">no yes yes</row>
    <row at="6">yes yes yes</row>
  </rows>
</table>
