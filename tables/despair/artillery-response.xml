<?xml version="1.0" encoding="UTF-8"?>
<!-- Whether the pool's guns answer in a hex, and with how much. It is not run when the pool has no
     artillery left.

     Inputs   available, attack (block CV plus artillery), objective (yes in a victory hex)
     Results  responds, placed; the rules keep placed between 1 and what is available

     The two rolls are published. The cells and the modifiers are house values (SH3). -->
<response id="artillery-response" system="despair" title="Artillery response" source="house"
          rule="S5">
  <table id="artillery-response-chart" system="despair" title="Artillery response" source="house">
    <columns by="artillery available">1-3  4+</columns>
    <rows by="d6">
      <row at="..3">                   no  no</row>
      <row at="4">                     no yes</row>
      <row at="5+">                   yes yes</row>
    </rows>
  </table>

  <table id="artillery-placed-chart" system="despair" title="Artillery placed" source="house">
    <columns by="artillery available">1-2 3-4 5-6 7-8 9-10 11-13 14-16 17-20 21+</columns>
    <rows by="d6">
      <row at="..1">                    1   1   1   1    1     1     1     2   2</row>
      <row at="2">                      1   1   1   1    2     2     3     3   4</row>
      <row at="3">                      1   1   2   2    3     3     4     5   6</row>
      <row at="4">                      1   1   2   3    3     4     5     6   8</row>
      <row at="5">                      1   2   3   3    4     5     6     8  10</row>
      <row at="6">                      1   2   3   4    5     6     8     9  12</row>
      <row at="7">                      1   2   4   5    6     7     9    11  14</row>
      <row at="8+">                     1   3   4   5    7     8    10    12  16</row>
    </rows>
  </table>

  <roll name="first" dice="d6" for="artillery response" natural="die">
    <modifier by="-2" when="attack ..5">The attack is feeble.</modifier>
    <modifier by="-1" when="attack 6-14">The attack is small.</modifier>
    <modifier by="1" when="attack 30+">The attack is a large one.</modifier>
    <modifier by="1" when="objective">It is a victory hex.</modifier>
  </roll>
  <lookup name="responds" table="artillery-response-chart" row="first" column="available"/>
  <set name="responds" to="yes" when="die 6, not responds" rule="SH3">A natural 6 is always yes.</set>
  <stop when="not responds"/>

  <roll name="second" dice="d6" for="artillery placed">
    <modifier by="-2" when="attack ..5">The attack is feeble.</modifier>
    <modifier by="-1" when="attack 6-14">The attack is small.</modifier>
    <modifier by="1" when="attack 30+">The attack is a large one.</modifier>
    <modifier by="1" when="objective">It is a victory hex.</modifier>
  </roll>
  <lookup name="placed" table="artillery-placed-chart" row="second" column="available"/>
  <limit name="placed" max="available" rule="SH3">No more than that is available.</limit>
</response>
