<?xml version="1.0" encoding="UTF-8"?>
<!-- Every single number of the rules. Distances are inches. A figure is "stated" if the published
     description gives it, "reported" if a review does, and otherwise Salient's own. -->
<figures id="figures" system="battles" title="Figures">
  <figure name="battalion-at-dawn" value="1" source="house" rule="GH2">Points to activate one battalion at dawn.</figure>
  <figure name="battalion-by-day" value="2" source="house" rule="GH2">The same during the day.</figure>
  <figure name="battlegroup-at-dawn" value="2" source="stated" rule="G12">Points for each battlegroup at dawn.</figure>
  <figure name="battlegroup-by-day" value="3" source="house" rule="GH2">The same during the day.</figure>
  <figure name="battlegroups-at-once" value="3" source="stated" rule="G12">The most battlegroups in one purchase.</figure>
  <figure name="close" value="12" source="house" rule="GH2">An unactivated unit may not approach a known enemy this near.</figure>
  <figure name="default-points" value="6" source="house" rule="GH2">Activation points a day, where a scenario gives none.</figure>
  <figure name="second-action" value="-4" source="house" rule="GH3">Added to the morale number, for two actions.</figure>
  <figure name="hq-command" value="1" source="house" rule="GH3">Added to it near the battlegroup's HQ.</figure>
  <figure name="hq-command-range" value="6" source="house" rule="GH3">How near.</figure>
  <figure name="c-ops-morale" value="8" source="house" rule="GH3">The number that C Ops rolls against.</figure>
  <figure name="sight-open" value="12" source="reported" rule="GH5">The limit of sight.</figure>
  <figure name="sight-dim" value="6" source="house" rule="GH5">The same in rain or snow, and in a day's first and last turns.</figure>
  <figure name="sight-fog" value="3" source="house" rule="GH5">The same in fog.</figure>
  <figure name="sight-wood" value="2" source="house" rule="GH5">The same into a wood.</figure>
  <figure name="sight-town" value="1" source="stated" rule="G25">The same into a town.</figure>
  <figure name="hit-unactivated" value="-2" source="stated" rule="G25">To hit a target that is not activated.</figure>
  <figure name="hit-soft" value="-1" source="house" rule="GH6">To hit a target in soft cover.</figure>
  <figure name="hit-hard" value="-2" source="house" rule="GH6">To hit a target in hard cover.</figure>
  <figure name="hit-march" value="1" source="house" rule="GH6">To hit a target in March.</figure>
  <figure name="hit-outside-arc" value="-2" source="house" rule="GH6">To hit outside the front arc.</figure>
  <figure name="hit-heavy-weapons" value="1" source="house" rule="GH6">For infantry supported by heavy weapons.</figure>
  <figure name="infantry-on-armour" value="1" source="house" rule="GH6">The longest range at which infantry can hit armour.</figure>
  <figure name="indirect-range" value="6" source="house" rule="GH6">The range of indirect fire.</figure>
  <figure name="indirect-number" value="2" source="house" rule="GH6">It suppresses on this or less.</figure>
  <figure name="melee-numbers" value="3" source="house" rule="GH8">The most that extra stands add, at 1 each.</figure>
  <figure name="melee-march" value="-2" source="house" rule="GH8">For fighting in March.</figure>
  <figure name="melee-helpless" value="-3" source="house" rule="GH8">For having no unsuppressed stand.</figure>
  <figure name="melee-hard" value="-3" source="stated" rule="G27">For attacking two or more stands in hard cover.</figure>
  <figure name="melee-hard-few" value="-2" source="house" rule="GH8">For attacking fewer there.</figure>
  <figure name="melee-soft" value="-1" source="house" rule="GH8">For attacking soft cover.</figure>
  <figure name="melee-smg" value="2" source="stated" rule="G27">For a side that is mostly SMG, with no armour present.</figure>
  <figure name="melee-anti-tank" value="2" source="house" rule="GH8">For anti-tank facing armour.</figure>
  <figure name="melee-armour-open" value="3" source="house" rule="GH8">For the only side with armour, in the open.</figure>
  <figure name="melee-armour-cover" value="-1" source="house" rule="GH8">The same in cover.</figure>
  <figure name="retreat" value="3" source="stated" rule="G27">How far the beaten and the broken fall back.</figure>
  <figure name="advance" value="1" source="stated" rule="G27">How far a winner may follow.</figure>
  <figure name="rally-soft" value="1" source="house" rule="GH9">To rally in soft cover.</figure>
  <figure name="rally-hard" value="2" source="stated" rule="G29">To rally in hard cover.</figure>
  <figure name="rally-hq" value="1" source="house" rule="GH9">To rally near the battlegroup's HQ.</figure>
  <figure name="rally-hq-range" value="3" source="house" rule="GH9">How near.</figure>
  <figure name="morale-soft" value="10" source="house" rule="GH10">Added to the chance in soft cover.</figure>
  <figure name="morale-hard" value="20" source="stated" rule="G30">Added to the chance in hard cover.</figure>
  <figure name="morale-c-ops" value="10" source="house" rule="GH10">Added to it near the division's C Ops.</figure>
  <figure name="morale-weather" value="-10" source="house" rule="GH10">Added to it in rain or snow.</figure>
  <figure name="c-ops-range" value="6" source="house" rule="GH10">How near C Ops must be, for morale and replacements.</figure>
  <figure name="replace-in-reserve" value="3" source="house" rule="GH11">Added to the replacement number in reserve.</figure>
  <figure name="replace-near-c-ops" value="1" source="house" rule="GH11">Added to it on the table, near C Ops.</figure>
  <figure name="supply-gap" value="2" source="house" rule="GH11">A supply line keeps farther than this from the enemy.</figure>
  <figure name="template" value="1" source="stated" rule="G17">The diameter of a template.</figure>
  <figure name="barrage-armour" value="-2" source="house" rule="GH12">To suppress armour with shellfire.</figure>
  <figure name="barrage-hard" value="-1" source="house" rule="GH12">To suppress a stand in hard cover.</figure>
  <figure name="delay-registered" value="1" source="house" rule="GH12">Turns before fire on a registered spot falls.</figure>
  <figure name="delay-on-call" value="2" source="house" rule="GH12">Turns before any other call falls.</figure>
  <figure name="entry-range" value="3" source="house" rule="GH13">How near the FUP or the table's edge reserves enter.</figure>
  <figure name="entry-danger" value="6" source="house" rule="GH13">An enemy this near makes each entering stand roll.</figure>
  <figure name="entry-suppressed" value="7" source="house" rule="GH13">It is suppressed on this or more.</figure>
  <figure name="entry-dead" value="10" source="house" rule="GH13">It is lost on this or more.</figure>
  <figure name="turns-in-winter" value="8" source="house" rule="GH13">Turns of daylight.</figure>
  <figure name="turns-in-spring-and-autumn" value="9" source="house" rule="GH13">Turns of daylight.</figure>
  <figure name="turns-in-summer" value="10" source="house" rule="GH13">Turns of daylight.</figure>
</figures>
