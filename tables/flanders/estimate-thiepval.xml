<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-thiepval" system="flanders" source="house"
          title="Who is winning in thiepval" games="2000" seed="1">
  <!-- The gauges:
    time-to-spare          the share of the time left that the nearest infantry does not need
    ordered                the same, of infantry that is not ordered on another objective
    unhindered             the same, losing a turn each for being pinned or shelled
    close-share            the attacker's share of the men close to the objective
    wide-share             his share of those who could reach it in time
    promise                the product of `ordered` and `wide-share`
    cleared                how few defenders are close to it
    all-promise            the mean of `promise` over all the objectives
    held                   the objectives that he holds, as a share of those that he needs
    enough                 whether they would win now, or half if they would draw
    infantry               the share of his infantry that is fit to fight
    defenders              the share of the defenders, guns apart
    guns                   the share of his guns
    defending-guns         the share of the defender's
    armour                 his other troops, as a share of his whole army at the start
    odds                   his share of all the men who are fit to fight
    shelled                the share of his infantry that is under a sheaf
    defenders-shelled      the share of the defenders -->
  <fitted table="thiepval" digest="626c729af7046ce9"/>
  <fitted table="units" digest="bf7cef1ddf282f5d"/>
  <fitted table="quality" digest="29fbf5bb16b8f891"/>
  <fitted table="losses" digest="93cd8281e17fdfba"/>
  <fitted table="figures" digest="d4d8fd03e212b0a3"/>
  <fitted table="lists-least" digest="3c3774c84f161965"/>
  <fitted table="lists-most" digest="1366f9c3e26d6c8c"/>
  <fitted option="indirect-mg" value="no"/>
  <fitted option="resend" value="no"/>

  <model mode="play" left="0 1 3 6 10 16"
         base="-13595 -11111 -10690 -9828 -7104 -4432"
         tide="1 28 -56 -87 99 149 4 -77 -121 -67 120 12">
    <weight gauge="time-to-spare" is="1679 1679 1679 1679 1679 1747"/>
    <weight gauge="ordered" is="2650 2476 5308 1412 1412 2027"/>
    <weight gauge="unhindered" is="1234 1234 1234 1234 1234 1234"/>
    <weight gauge="close-share" is="21787 22957 16767 20069 14732 9824"/>
    <weight gauge="wide-share" is="1241 1241 1241 1241 1241 2040"/>
    <weight gauge="promise" is="3031 910 910 910 910 1504"/>
    <weight gauge="cleared" is="36167 32348 36827 35402 24412 15073"/>
    <weight gauge="all-promise" is="20735 21220 17356 1044 1044 3688"/>
    <weight gauge="held" is="24199 10761 539 539 633 601"/>
    <weight gauge="enough" is="18620 12446 7025 7546 4187 2569"/>
    <weight gauge="infantry" is="17 135 264 168 106 27"/>
    <weight gauge="defenders" is="-28 -100 -185 -177 -107 -76"/>
    <weight gauge="guns" is="442 322 337 306 127 89"/>
    <weight gauge="defending-guns" is="-12 -12 -12 -12 -15 -12"/>
    <weight gauge="armour" is="3010 2312 2000 2000 2000 2000"/>
    <weight gauge="odds" is="39 39 123 410 564 491"/>
    <weight gauge="shelled" is="-15 -23 -18 -15 -15 -15"/>
    <weight gauge="defenders-shelled" is="316 22 10 34 19 20"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16"
         base="-12760 -13743 -13799 -11663 -7630 -4527">
    <weight gauge="infantry" is="314 319 373 225 131 40"/>
    <weight gauge="defenders" is="-1197 -787 -526 -363 -182 -115"/>
    <weight gauge="guns" is="558 365 379 308 135 95"/>
    <weight gauge="defending-guns" is="-12 -12 -12 -12 -14 -12"/>
    <weight gauge="armour" is="2659 2000 2000 2000 2000 2000"/>
    <weight gauge="odds" is="807 1104 1083 1079 879 645"/>
  </model>
</estimate>
