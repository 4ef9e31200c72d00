<?xml version="1.0" encoding="UTF-8"?>
<!-- What the pool puts into one attack.

     Inputs   posture, hidden, available (artillery), attacks (still to declare, with this one)
     Results  cv, artillery; the rules keep each within what the pool has, and cv within three
              blocks -->
<response id="commitment" system="despair" title="The pool's attacks" source="house" rule="SH11">
  <table id="local-attack-chart" system="despair" title="CV in a local attack" source="house">
    <columns by="hidden CV">1-20 21-40 41-70 71-100 101-130 131-160 161-200 201+</columns>
    <rows by="d6">
      <row at="1-2">           3     3     5      8      10      13      16   20</row>
      <row at="3-4">           3     4     7     10      14      17      22   26</row>
      <row at="5-6">           3     5     8     13      17      22      27   33</row>
    </rows>
  </table>

  <table id="offensive-chart" system="despair" title="CV in an offensive" source="house">
    <columns by="hidden CV">1-20 21-40 41-70 71-100 101-130 131-160 161-200 201+</columns>
    <rows by="d6">
      <row at="1-2">           3     5    10     15      21      26      32   40</row>
      <row at="3-4">           3     7    12     19      25      32      40   48</row>
      <row at="5-6">           4     8    14     22      30      38      47   57</row>
    </rows>
  </table>

  <table id="attack-artillery-chart" system="despair" title="Artillery in support" source="house">
    <columns by="artillery available">0 1-2 3-5 6-8 9-11 12-15 16-20 21+</columns>
    <rows by="attacks to declare">
      <row at="1">                    0   2   4   7   10    13    18  24</row>
      <row at="2">                    0   1   2   4    5     7     9  12</row>
      <row at="3+">                   0   1   2   3    4     5     6   8</row>
    </rows>
  </table>

  <roll name="die" dice="d6" for="the strength of the pool's attack"/>
  <lookup name="cv" table="local-attack-chart" row="die" column="hidden" when="posture local"/>
  <lookup name="cv" table="offensive-chart" row="die" column="hidden" when="posture offensive"/>
  <limit name="cv" max="hidden">No more than that is hidden.</limit>
  <lookup name="artillery" table="attack-artillery-chart" row="attacks" column="available"/>
  <limit name="artillery" max="available">No more than that is available.</limit>
</response>
