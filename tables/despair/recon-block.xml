<?xml version="1.0" encoding="UTF-8"?>
<!-- One of the pool's blocks, seen from the air. It is not run when nothing is hidden.

     Inputs   hidden
     Results  cv; the rules keep it between 1 and the hidden CV -->
<response id="recon-block" system="despair" title="A block seen by recon" source="house" rule="SH6">
  <table id="recon-block-chart" system="despair" title="A block seen by recon" source="house">
    <columns by="hidden CV">1-4 5-8 9-12 13-16 17-20 21-24 25-28 29-32 33-36 37-40 41+</columns>
    <rows by="d6">
      <row at="1">            1   1    1     1     1     1     1     1     2     2   2</row>
      <row at="2">            1   1    1     1     1     2     2     2     2     3   3</row>
      <row at="3">            1   1    1     2     2     3     3     4     4     5   5</row>
      <row at="4">            1   1    2     3     3     4     4     5     6     6   7</row>
      <row at="5">            1   2    3     4     5     5     6     7     8     9  10</row>
      <row at="6">            1   3    4     5     7     8    10    11    12    14  15</row>
    </rows>
  </table>

  <roll name="die" dice="d6" for="a block seen by recon"/>
  <lookup name="cv" table="recon-block-chart" row="die" column="hidden"/>
  <limit name="cv" max="hidden">No more than that is hidden.</limit>
</response>
