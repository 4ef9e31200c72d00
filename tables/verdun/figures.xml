<?xml version="1.0" encoding="UTF-8"?>
<!-- The single numbers and dates of the rules. Each says what it is, which rule uses it, and whether
     it is stated in the variants, reported of the original game, or Salient's own. Dice are d6. -->
<figures id="figures" system="verdun" title="Figures and dates">
  <figure name="early-until" value="1916-02-27" source="stated" rule="V3">
    The last day of the first decimation limits.</figure>
  <figure name="middle-until" value="1916-03-10" source="stated" rule="V3">
    The last day of the second.</figure>
  <figure name="german-decimated-early" value="1" source="stated" rule="V3">
    German units decimated at once, early period.</figure>
  <figure name="french-decimated-early" value="2" source="stated" rule="V3">
    French likewise.</figure>
  <figure name="german-decimated-middle" value="2" source="stated" rule="V3">
    German units decimated at once, middle period.</figure>
  <figure name="french-decimated-middle" value="4" source="stated" rule="V3">
    French likewise.</figure>
  <figure name="german-decimated-late" value="2" source="stated" rule="V3">
    German units decimated at once, late period.</figure>
  <figure name="french-decimated-late" value="2" source="stated" rule="V3">
    French likewise.</figure>
  <figure name="no-retreat-until" value="1916-02-25" source="stated" rule="V6">
    The last day on which a French retreat needs a roll.</figure>
  <figure name="counterattacks" value="6" source="stated" rule="V7">
    Assaults that the French owe.</figure>
  <figure name="counterattacks-before" value="1916-02-26" source="stated" rule="V7">
    They are due before this day.</figure>
  <figure name="colonial-battalions" value="6" source="stated" rule="V9">
    Battalions marked T, when there is no roster.</figure>
  <figure name="colonial-until" value="1916-02-25" source="stated" rule="V9">
    The last day on which they are tested.</figure>
  <figure name="nerve-fails-on" value="2" source="stated" rule="V9, V14">
    A marked battalion breaks on this or less.</figure>
  <figure name="scatter-on" value="2" source="stated" rule="V10">
    Demoralized French fire strays on this or less.</figure>
  <figure name="first-day-battalions" value="10" source="stated" rule="V11">
    Battalions that may assault on turn 1.</figure>
  <figure name="zwehl-on" value="3" source="stated" rule="V11">
    Von Zwehl frees more on this or less.</figure>
  <figure name="zwehl-battalions" value="15" source="stated" rule="V11">
    How many more.</figure>
  <figure name="prolonged-gain" value="2" source="stated" rule="V12">
    The gain, in hexes, that keeps the reserves back.</figure>
  <figure name="flame-until" value="1916-02-25" source="stated" rule="V13">
    The last day on which flamethrowers are sure.</figure>
  <figure name="reserve-divisions" value="2" source="stated" rule="V14">
    Divisions of V Reserve Corps, when there is no roster.</figure>
  <figure name="reserve-battalions" value="5" source="stated" rule="V14">
    Battalions marked A in each of them.</figure>
  <figure name="snow-from-turn" value="2" source="house" rule="VH12">
    The first turn with a weather roll.</figure>
  <figure name="snow-on" value="6" source="house" rule="VH12">
    It snows on this or more.</figure>
  <figure name="snow-shift" value="1" source="house" rule="VH16">
    Columns left for snow.</figure>
  <figure name="rest-turns" value="2" source="house" rule="VH15">
    Turns until a resting unit comes back.</figure>
  <figure name="rally-on" value="2" source="house" rule="VH15">
    A quiet unit rallies on this or less.</figure>
  <figure name="phosgene-shoots" value="3" source="house" rule="VH17">
    Phosgene shoots in a game.</figure>
  <figure name="phosgene-drifts-on" value="2" source="house" rule="VH17">
    It drifts on this or less.</figure>
  <figure name="phosgene-on" value="4" source="house" rule="VH17">
    It demoralizes a unit on this or less.</figure>
  <figure name="flamethrowers" value="2" source="house" rule="VH18">
    Assaults in a turn that may have one.</figure>
  <figure name="demoralized-shift" value="2" source="house" rule="VH18">
    Columns right for the first demoralizing condition.</figure>
  <figure name="condition-modifier" value="-2" source="reported" rule="VH18">
    On the die, for each further one.</figure>
  <figure name="rout-points" value="4" source="reported" rule="VH18">
    Movement points won by a rout.</figure>
  <figure name="second-rout-points" value="2" source="reported" rule="VH18">
    And by a second.</figure>
  <figure name="release-turn" value="3" source="house" rule="VH19">
    The first turn on which XV Corps may be released.</figure>
  <figure name="replacement-on" value="6" source="reported" rule="VH19">
    A replacement division arrives on this or more.</figure>
</figures>
