<?xml version="1.0" encoding="UTF-8"?>
<!-- The numbers that the rules use. Distances are inches. Each says whether the published rules
     state it or it is Salient's own. -->
<figures id="figures" system="dba" title="Costs, distances and modifiers">
  <figure name="battalion-pips" value="1" source="stated" rule="D5">To move a battalion, or a column of them.</figure>
  <figure name="tank-pips" value="2" source="stated" rule="D5">The same when there are tanks in it.</figure>
  <figure name="air-pips" value="1" source="stated" rule="D6">For a flight to fire or attack.</figure>
  <figure name="observer-pips" value="1" source="stated" rule="D11, DH9">To have an aircraft or balloon direct the guns; by house rule, a ground observer too.</figure>
  <figure name="train-pips" value="1" source="stated" rule="D16, DH3">To load or unload a train.</figure>
  <figure name="stray-pips" value="1" source="stated" rule="D7">For a stand out of command to do anything but head back.</figure>
  <figure name="command-radius" value="6" source="stated" rule="D7, DH3">From a stand to its command stand.</figure>
  <figure name="division-radius" value="12" source="stated" rule="D9">From a command stand to division HQ.</figure>
  <figure name="observer-range" value="6" source="stated" rule="D11">From an observer to the target.</figure>
  <figure name="indirect-range" value="24" source="stated" rule="D11">From observed heavy guns to the target.</figure>
  <figure name="siege-square" value="4" source="stated" rule="D13">The side of the square that a siege round covers.</figure>
  <figure name="siege-rounds" value="4" source="stated" rule="D13">Rounds for each siege battery in a game.</figure>
  <figure name="siege-delay" value="4" source="stated" rule="D13">Turns between plotting a round and its fall.</figure>
  <figure name="fieldworks-cover" value="1" source="stated" rule="D20">Added for rifle pits and the like.</figure>
  <figure name="trench-cover" value="2" source="stated" rule="D20">Added for a trench.</figure>
  <figure name="march-multiple" value="5" source="stated" rule="D21">A march is this many moves.</figure>
  <figure name="march-clearance" value="2" source="stated" rule="D21">A march stays outside this many times each enemy's range.</figure>
  <figure name="transport-room" value="1" source="stated" rule="D15">Infantry stands on a transport or carriage. A machine gun or mortar is half of one.</figure>
  <figure name="gunboat-room" value="3" source="stated" rule="D10">Infantry stands on a gunboat.</figure>
  <figure name="loading-reach" value="2" source="house" rule="DH13">How near its carrier a stand boards and is set down.</figure>
  <figure name="front-zone" value="1" source="house" rule="DH11">The depth of the ground before a stand's front in which enemies are held.</figure>
  <figure name="objective-reach" value="2" source="house" rule="DH15">How near a stand must be to take or keep an objective.</figure>
  <figure name="break-share" value="3" source="house" rule="DH15">A division breaks on losing one stand in this many.</figure>
</figures>
