<?xml version="1.0" encoding="UTF-8"?>
<!-- The single numbers of the rules. Each says what it means, and whether it is stated or house. -->
<figures id="figures" system="flanders" title="Figures">
  <figure name="rough-speed" value="50" source="house" rule="FH2">Per cent of a move made in rough or cratered ground.</figure>
  <figure name="poor-road-speed" value="125" source="house" rule="FH2">The same on a poor road or railbed, or in an intact town.</figure>
  <figure name="good-road-speed" value="150" source="house" rule="FH2">The same on a good road.</figure>
  <figure name="march-speed" value="200" source="stated" rule="F15">Per cent of its move that a marching unit has.</figure>
  <figure name="overshoot" value="2" source="house" rule="FH12">Inches that a move may be stretched to clear a friend.</figure>
  <figure name="shield-range" value="6" source="stated" rule="F23">Inches from the firer within which other bases shield a target.</figure>
  <figure name="direct-range" value="18" source="stated" rule="F36">Inches within which guns that see their target do not deviate.</figure>
  <figure name="roll-length" value="18" source="house" rule="F25">Inches that a rolling barrage goes when its order gives no end.</figure>
  <figure name="jumped-area" value="2" source="house" rule="FH6">Square inches counted for each base that a barrage jumps.</figure>
  <figure name="craters-on" value="5" source="house" rule="FH9">The least d6 on which heavy shell craters.</figure>
  <figure name="armour-small-arms" value="10" source="house" rule="FH6">Per cent of small-arms losses that armour takes.</figure>
  <figure name="armour-gas" value="50" source="house" rule="FH6">Per cent of gas losses that armour takes.</figure>
  <figure name="armour-melee" value="50" source="house" rule="FH6">Per cent of melee losses that armour takes.</figure>
  <figure name="cavalry-exposure" value="150" source="house" rule="FH6">Per cent of small-arms and shell losses that cavalry takes.</figure>
  <figure name="outnumbered-melee" value="150" source="house" rule="FH6">Per cent of melee losses that an outnumbered unit takes.</figure>
  <figure name="gunners-melee" value="50" source="house" rule="FH6">Per cent of melee losses that gun bases inflict.</figure>
  <figure name="trench-morale" value="1" source="house" rule="FH7">Morale in a trench.</figure>
  <figure name="fort-morale" value="2" source="house" rule="FH7">Morale in a fort.</figure>
  <figure name="shelled-morale" value="-3" source="house" rule="FH7">Morale under shell.</figure>
  <figure name="gas-morale" value="-1" source="house" rule="FH7">Morale under gas.</figure>
  <figure name="outnumbered-morale" value="-1" source="house" rule="FH7">Morale when outnumbered.</figure>
  <figure name="tanks-morale" value="-1" source="house" rule="FH7">Morale when tanks attack.</figure>
  <figure name="light-attack-morale" value="2" source="house" rule="FH7">Morale when the attacking bases are fewer than its own, with no melee.</figure>
  <figure name="melee-morale" value="-3" source="house" rule="FH7">Morale in melee.</figure>
  <figure name="quiet-morale" value="2" source="house" rule="FH7">Morale when nothing attacks.</figure>
  <figure name="shock-step" value="5" source="house" rule="FH7">Morale is -1 for each such per cent lost at this call.</figure>
  <figure name="attrition-step" value="20" source="house" rule="FH7">Morale is -1 for each such per cent lost in all.</figure>
  <figure name="rally-score" value="5" source="house" rule="FH7">The least score that improves a unit's state.</figure>
  <figure name="break-score" value="0" source="house" rule="FH7">The highest score that demoralizes.</figure>
  <figure name="break-loss" value="10" source="house" rule="FH7">Per cent lost, below which a unit is only pinned.</figure>
  <figure name="delivery" value="75" source="house" rule="FH4">Per cent of orders and reports that arrive.</figure>
  <figure name="delivery-quality" value="5" source="house" rule="FH4">Added for each point of quality.</figure>
  <figure name="delivery-guns" value="15" source="house" rule="FH4">Added for guns and mortars.</figure>
  <figure name="delivery-shelled" value="-15" source="house" rule="FH4">Added under shell or gas.</figure>
  <figure name="delivery-ahead" value="-15" source="house" rule="FH4">Added ahead of the unit's own front trench.</figure>
  <figure name="delivery-melee" value="-20" source="house" rule="FH4">Added in melee.</figure>
  <figure name="delivery-least" value="10" source="house" rule="FH4">The worst chance.</figure>
  <figure name="delivery-most" value="95" source="house" rule="FH4">The best chance.</figure>
  <figure name="worn" value="10" source="house" rule="FH11">Per cent lost, from which a unit reports itself worn.</figure>
  <figure name="battered" value="30" source="house" rule="FH11">The same for battered.</figure>
  <figure name="shattered" value="55" source="house" rule="FH11">The same for shattered.</figure>
  <figure name="air-lead" value="3" source="house" rule="FH10">The lead that gives the advantage in the air.</figure>
  <figure name="hold-range" value="3" source="house" rule="FH13">Inches from an objective within which infantry holds or contests it.</figure>
</figures>
