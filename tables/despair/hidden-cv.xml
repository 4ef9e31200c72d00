<?xml version="1.0" encoding="UTF-8"?>
<!-- The pool's strength in an attacked hex. It is not run when nothing is hidden (SH5).

     Inputs   hidden, attack (block CV), seen-blocks (0 to 3)
     Results  column-value  the hidden CV that picks the column, after the caps
              table-cv      the chart's cell
              placed-cv     what is placed; the rules keep it between 1 and the hidden CV

     The caps and the two starred cells are published. Every other cell is a house value. -->
<response id="hidden-cv" system="despair" title="Hidden CV" source="house" rule="S7">
  <table id="hidden-cv-chart" system="despair" title="Hidden CV" source="house">
    <columns by="hidden CV">1-4 5-8 9-12 13-16 17-20 21-24 25-28 29-32 33-36 37-40 41+</columns>
    <rows by="3d6">
      <row at="3">            1   1    1     1     1     1     1     1     1     2   2</row>
      <row at="4">            1   1    1     1     1     2     2     2     2     3   3</row>
      <row at="5">            1   1    1     2     2     3     3     3     4     4   5</row>
      <row at="6">            1   1    2     2     3     4     4     5     5     6   7</row>
      <row at="7">            1   2    2     3     4     5     6     7     7     8   9</row>
      <row at="8">            1   2    3     4     5     6     7     9    10    11  12</row>
      <row at="9">            1   3    4     5     7     8     9    11    12    14  15</row>
      <row at="10">           2   3    5     7     8    10    12    13    15    17  18</row>
      <row at="11">           2   4    6     8    10    12    14    16    18    20  22</row>
      <row at="12">           2   5    7    10    12    14    17    19    22    24  26</row>
      <row at="13">           3   6    8    11    14    17    20    23    25    28  31</row>
      <row at="14">           3   7   10    13    16    20    23    26    29    33 36*</row>
      <row at="15">           4   8   11    15    19    23    26    30    34    38  41</row>
      <row at="16">           4   8   12    16    20    24    28    32    36    40  44</row>
      <row at="17">           4   8   12    16    20    24    28    32    36    40  44</row>
      <row at="18">           4   8   12    16    20    24    28    32    36    40  44</row>
    </rows>
  </table>

  <table id="hidden-cv-ceilings" system="despair" title="Ceilings after air recon" source="house">
    <columns by="hidden CV">1-4 5-8 9-12 13-16 17-20 21-24 25-28 29-32 33-36 37-40 41+</columns>
    <rows by="blocks seen">
      <row at="1">            2   4    5     7     9    11    13    15    16    18  20</row>
      <row at="2">            1   2    3     4     5     5     6     7     8     9 10*</row>
    </rows>
  </table>

  <set name="column-value" to="hidden"/>
  <limit name="column-value" max="16" when="attack ..5" rule="S9">
    The attack is under 6 CV.
  </limit>
  <limit name="column-value" max="28" when="attack 6-14" rule="S9">
    The attack is under 15 CV.
  </limit>
  <stop when="seen-blocks 3" rule="SH1">Air recon saw all three blocks, so there is no roll.</stop>

  <roll name="dice" dice="3d6" for="hidden CV"/>
  <lookup name="table-cv" table="hidden-cv-chart" row="dice" column="column-value"/>
  <set name="placed-cv" to="table-cv"/>
  <if when="seen-blocks 1-2" rule="S8">
    <lookup name="ceiling" table="hidden-cv-ceilings" row="seen-blocks" column="column-value"/>
    <limit name="placed-cv" max="ceiling">Air recon saw {seen-blocks} of the three blocks.</limit>
  </if>
  <limit name="placed-cv" max="hidden" rule="SH1">No more than that is hidden.</limit>
</response>
