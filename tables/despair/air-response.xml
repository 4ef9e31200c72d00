<?xml version="1.0" encoding="UTF-8"?>
<!-- How many of the pool's squadrons meet a recon flight. It is not run when it has none left.

     Inputs   available, flights (the air points over the hex), objective (yes in a victory hex)
     Results  placed -->
<response id="air-response" system="despair" title="Air response" source="house" rule="S15">
  <table id="air-response-chart" system="despair" title="Air response" source="house">
    <columns by="air available">1 2-3 4-5 6+</columns>
    <rows by="d6">
      <row at="..2">            0   0   0  1</row>
      <row at="3">              0   1   1  2</row>
      <row at="4">              0   1   2  2</row>
      <row at="5">              1   1   2  3</row>
      <row at="6">              1   2   3  3</row>
      <row at="7+">             1   2   3  4</row>
    </rows>
  </table>

  <roll name="die" dice="d6" for="air response">
    <modifier by="-1" when="flights 1">It is a lone scout.</modifier>
    <modifier by="1" when="flights 4+">It is a large flight.</modifier>
    <modifier by="1" when="objective">It is a victory hex.</modifier>
  </roll>
  <lookup name="placed" table="air-response-chart" row="die" column="available"/>
  <limit name="placed" max="available">No more than that is available.</limit>
</response>
