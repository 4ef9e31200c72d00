<?xml version="1.0" encoding="UTF-8"?>
<!-- The single numbers of the rules. Each says whether it is reported of the boxed game or is a
     house value, and which rule uses it. -->
<figures id="figures" system="despair" title="Figures">
  <figure name="block-cv" value="20" source="reported" rule="P2">
    The most CV in one block.</figure>
  <figure name="rounds" value="2" source="reported" rule="P1">
    Action phases for each side in a turn.</figure>
  <figure name="infantry-moves" value="2" source="reported" rule="P2">
    Hexes that infantry moves.</figure>
  <figure name="cavalry-moves" value="3" source="reported" rule="P2">
    Hexes that cavalry moves.</figure>
  <figure name="hit" value="5" source="reported" rule="P3">
    The least face that hits.</figure>
  <figure name="gas-hit" value="4" source="reported" rule="P3">
    The same, for artillery with gas.</figure>
  <figure name="open-hit" value="4" source="house" rule="SH8">
    The same, for infantry attacking where there are no trenches.</figure>
  <figure name="fortress-hit" value="6" source="reported" rule="P3">
    The same, against a fortress.</figure>
  <figure name="rough-dice" value="3" source="house" rule="SH7">
    Dice that rough ground gives the defender.</figure>
  <figure name="surrender-odds" value="4" source="house" rule="SH8">
    Defenders surrender at this many to one.</figure>
  <figure name="fortress-surrender-odds" value="12" source="house" rule="SH8">
    The same, in a fortress. At 4, Paris falls too easily.</figure>
  <figure name="turn-back" value="5" source="reported" rule="P5">
    The least face that turns back an air point.</figure>
  <figure name="better-turn-back" value="4" source="house" rule="SH20">
    The same, with the better aircraft.</figure>
  <figure name="damage" value="6" source="reported" rule="P5">
    The least face that damages one.</figure>
  <figure name="rearguard" value="1" source="house" rule="SH5">
    CV found when nothing is hidden.</figure>
  <figure name="reserve-cv" value="5" source="house" rule="SH12">
    CV that the player's logistic point brings.</figure>
  <figure name="thin-cv" value="2" source="house" rule="SH19">
    A hex held by this or less is always seen.</figure>
  <figure name="probe-cv" value="6" source="house" rule="SH19">
    CV that attack each such hex.</figure>
  <figure name="cut-off-cv" value="2" source="house" rule="SH9">
    CV that the pool loses with a hex cut off.</figure>
  <figure name="garrison" value="3" source="house" rule="SH19">
    CV that `mass` leaves in each hex of the line.</figure>
  <figure name="objective-worth" value="2" source="house" rule="SH7">
    A hex worth this or more is a victory hex.</figure>
  <figure name="wear" value="1" source="reported" rule="P6">
    Artillery and air lost each turn.</figure>
  <figure name="tank-step" value="3" source="house" rule="P6">
    CV added to a breakout by buying tanks.</figure>
  <figure name="artillery-price" value="1" source="house" rule="P6">
    Economic points for a point of artillery.</figure>
  <figure name="artillery-limit" value="30" source="house" rule="P6">
    The most that buying can reach.</figure>
  <figure name="air-price" value="2" source="house" rule="P6">
    Economic points for an air point.</figure>
  <figure name="air-limit" value="9" source="house" rule="P6">
    The most that buying can reach.</figure>
  <figure name="logistics-price" value="2" source="house" rule="P6">
    Economic points for a logistic point, for this turn.</figure>
  <figure name="logistics-limit" value="5" source="house" rule="P6">
    The most that buying can reach.</figure>
  <figure name="gas-price" value="3" source="house" rule="P6">
    Economic points for a level of gas.</figure>
  <figure name="gas-limit" value="4" source="house" rule="P6">
    The most that buying can reach.</figure>
  <figure name="masks-price" value="3" source="house" rule="P6">
    Economic points for a level of masks.</figure>
  <figure name="masks-limit" value="4" source="house" rule="P6">
    The most that buying can reach.</figure>
  <figure name="aircraft-price" value="3" source="house" rule="P6">
    Economic points for a level of aircraft.</figure>
  <figure name="aircraft-limit" value="4" source="house" rule="P6">
    The most that buying can reach.</figure>
  <figure name="tanks-price" value="3" source="house" rule="P6">
    Economic points for a step of tank technology.</figure>
  <figure name="tanks-limit" value="17" source="house" rule="P6">
    The most that buying can reach.</figure>
</figures>
