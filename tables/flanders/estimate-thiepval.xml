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
    unshelled              the share of his infantry that is fit, and under no sheaf
    defenders-unshelled    the share of the defenders -->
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
         base="-7490 -8294 -10147 -9036 -6271 -2578"
         tide="0 30 -61 -71 105 94 -52 -34 -26 -30 29 18">
    <weight gauge="time-to-spare" is="5462 5461 1843 1843 1843 1843"/>
    <weight gauge="ordered" is="13385 18416 16081 6935 5712 3500"/>
    <weight gauge="unhindered" is="1194 4144 5313 1194 1194 1194"/>
    <weight gauge="close-share" is="3513 883 883 883 1314 1156"/>
    <weight gauge="wide-share" is="8526 1265 1265 6686 8372 5187"/>
    <weight gauge="promise" is="1854 969 969 969 990 997"/>
    <weight gauge="cleared" is="7643 17150 25983 24651 17055 10623"/>
    <weight gauge="all-promise" is="34415 32065 18136 8618 4708 2843"/>
    <weight gauge="held" is="11309 4997 2165 1122 784 609"/>
    <weight gauge="enough" is="28034 18623 9701 4399 2608 1877"/>
    <weight gauge="infantry" is="17 113 144 67 17 17"/>
    <weight gauge="defenders" is="-126 -125 -129 -127 -74 -45"/>
    <weight gauge="guns" is="39 39 151 242 191 117"/>
    <weight gauge="defending-guns" is="-63 -57 -80 -104 -82 -51"/>
    <weight gauge="armour" is="2375 2020 2000 2000 2000 2000"/>
    <weight gauge="odds" is="32 136 419 596 502 318"/>
    <weight gauge="unshelled" is="12 12 56 35 12 12"/>
    <weight gauge="defenders-unshelled" is="-181 -90 -49 -41 -6 -6"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16"
         base="-6386 -9418 -10806 -10340 -6831 -2400">
    <weight gauge="infantry" is="429 448 351 194 63 17"/>
    <weight gauge="defenders" is="-995 -618 -404 -257 -128 -77"/>
    <weight gauge="guns" is="39 45 127 218 164 100"/>
    <weight gauge="defending-guns" is="-87 -96 -100 -114 -87 -54"/>
    <weight gauge="armour" is="2357 2000 2000 2000 2000 2000"/>
    <weight gauge="odds" is="570 853 1034 1065 839 534"/>
  </model>
</estimate>
