<?xml version="1.0" encoding="UTF-8"?>
<!-- Whether the pool reinforces an attacked hex. It is run only when the pool has a logistic point
     and some hidden CV, and any CV added costs the point.

     Inputs   ratio (attacking to defending block CV, rounded down), hidden
     Results  added-cv

     The roll and the 5 CV are published. The cells are house values (SH4). -->
<response id="reinforcement" system="despair" title="Reinforcement" source="house" rule="S10">
  <table id="reinforcement-chart" system="despair" title="Reinforcement" source="house">
    <columns by="ratio">  0   1   2   3  4+</columns>
    <rows by="d6">
      <row at="1">      yes yes yes yes yes</row>
      <row at="2">       no yes yes yes yes</row>
      <row at="3">       no  no yes yes yes</row>
      <row at="4">       no  no  no yes yes</row>
      <row at="5">       no  no  no  no yes</row>
      <row at="6">       no  no  no  no  no</row>
    </rows>
  </table>

  <roll name="die" dice="d6" for="reinforcement"/>
  <lookup name="comes" table="reinforcement-chart" row="die" column="ratio"/>
  <set name="added-cv" to="5" when="comes yes"/>
  <limit name="added-cv" max="hidden" rule="SH4">No more than that is hidden.</limit>
</response>
