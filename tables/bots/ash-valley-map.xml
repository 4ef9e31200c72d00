<?xml version="1.0" encoding="UTF-8"?>
<!-- The board of Ash Valley, whose rules are in ash-valley.xml. -->
<part id="ash-valley-map" title="Ash Valley: the map" source="house">
  <factions>
    <mark name="resources" max="30" start="8"/>
    <faction name="Regime" side="player" resources="12"/>
    <faction name="Front" side="bot"/>
  </factions>

  <board held="control" worth="people">
    <mark name="people" max="3"/>
    <mark name="ground" words="plain hills city"/>
    <mark name="support" min="-2" max="2"/>

    <piece name="troops" one="troop" faction="regime" stock="18"/>
    <piece name="police" faction="regime" stock="16" symbol="machine-gun"/>
    <piece name="forts" one="fort" faction="regime" stock="4" max="1" symbol="bunker"/>
    <piece name="cells" one="cell" faction="front" stock="24" symbol="irregular"/>
    <piece name="bands" one="band" faction="front" shares="cells" symbol="assault"/>
    <piece name="camps" one="camp" faction="front" stock="6" max="1" symbol="depot" label="K"/>

    <space name="Crag" at="0,0" style="hill" ground="hills" people="1" support="-1" cells="2" camps="1" adjacent="tarn, scree"/>
    <space name="Tarn" at="1,0" style="hill" ground="hills" people="1" cells="1" adjacent="norgate, upland"/>
    <space name="Norgate" at="2,0" style="town" ground="city" people="2" support="1" troops="2" police="2" adjacent="fells, millrace"/>
    <space name="Fells" at="3,0" style="hill" ground="hills" people="1" adjacent="pinewood, orchard"/>
    <space name="Pinewood" at="4,0" style="wood" ground="hills" people="1" support="-1" cells="2" adjacent="eastmoor"/>
    <space name="Scree" at="0,1" style="hill" ground="hills" cells="1" adjacent="upland, westmark"/>
    <space name="Upland" at="1,1" people="1" adjacent="millrace, barley"/>
    <space name="Millrace" at="2,1" people="2" police="1" adjacent="orchard, ashport"/>
    <space name="Orchard" at="3,1" people="2" cells="1" adjacent="eastmoor, vines, ashport"/>
    <space name="Eastmoor" at="4,1" style="rough" ground="hills" people="1" adjacent="kiln"/>
    <space name="Westmark" at="0,2" style="town" ground="city" people="2" police="2" adjacent="barley, reeds"/>
    <space name="Barley" at="1,2" people="2" adjacent="ashport, ferry"/>
    <space name="Ashport" at="2,2" style="town" ground="city" people="3" support="1" troops="4" police="2" forts="1" adjacent="vines, ferry, meadow"/>
    <space name="Vines" at="3,2" people="1" adjacent="kiln, quarry"/>
    <space name="Kiln" at="4,2" style="town" ground="city" people="2" troops="2" police="1" adjacent="ridge"/>
    <space name="Reeds" at="0,3" style="marsh" ground="hills" people="1" cells="1" adjacent="ferry, delta"/>
    <space name="Ferry" at="1,3" people="1" police="1" adjacent="meadow, delta"/>
    <space name="Meadow" at="2,3" people="2" adjacent="quarry, saltern"/>
    <space name="Quarry" at="3,3" style="rough" ground="hills" people="1" adjacent="ridge, saltern"/>
    <space name="Ridge" at="4,3" style="hill" ground="hills" people="1" support="-1" cells="2" camps="1" adjacent="cape"/>
    <space name="Delta" at="1,4" style="marsh" ground="hills" people="1" adjacent="saltern"/>
    <space name="Saltern" at="2,4" style="town" ground="city" people="1" troops="1" police="1" adjacent="cape"/>
    <space name="Cape" at="4,4" style="wood" ground="hills" people="1"/>
  </board>

  <value name="control" on="space" of="faction" show="yes">
    <case when="regime > front" is="regime"/>
    <case when="front > regime" is="front"/>
  </value>
  <value name="cubes" on="space" is="troops + police"/>
  <value name="fighters" on="space" is="cells + bands"/>
  <value name="score" on="faction" show="yes">
    <case when="faction regime" is="sum(space where support 1+: support * people) + sum(space: forts)"/>
    <case is="sum(space where support ..-1: -support * people) + 2 * sum(space: camps)"/>
  </value>
</part>
