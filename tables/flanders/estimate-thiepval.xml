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
         base="-9803 -8441 -4926 -3239 -4881 -1745"
         tide="1 40 -78 -69 111 106 -46 -40 -40 -44 52 14">
    <weight gauge="time-to-spare" is="1853 1853 1853 1853 1853 2940"/>
    <weight gauge="ordered" is="11724 13099 19769 13345 10628 7672"/>
    <weight gauge="unhindered" is="2010 7268 1459 1527 5118 3000"/>
    <weight gauge="close-share" is="860 860 860 860 860 1702"/>
    <weight gauge="wide-share" is="7748 1221 1221 1221 1884 1221"/>
    <weight gauge="promise" is="935 935 935 935 935 935"/>
    <weight gauge="cleared" is="28437 24125 24766 25036 41851 26508"/>
    <weight gauge="all-promise" is="22796 31757 20542 2768 6083 2191"/>
    <weight gauge="held" is="17999 9346 1009 4583 3069 1884"/>
    <weight gauge="enough" is="17764 8968 4175 3618 1926 1182"/>
    <weight gauge="infantry" is="126 149 40 38 123 18"/>
    <weight gauge="defenders" is="-7 -131 -215 -273 -150 -91"/>
    <weight gauge="guns" is="174 105 88 243 331 203"/>
    <weight gauge="defending-guns" is="-6 -6 -21 -40 -81 -44"/>
    <weight gauge="armour" is="2386 2075 2000 2010 2000 2000"/>
    <weight gauge="odds" is="33 33 33 33 33 33"/>
    <weight gauge="unshelled" is="10 48 44 50 10 10"/>
    <weight gauge="defenders-unshelled" is="-150 -98 -90 -84 -7 -20"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16"
         base="-2149 -2974 -2732 -4532 -3689 39">
    <weight gauge="infantry" is="523 570 274 172 206 18"/>
    <weight gauge="defenders" is="-1106 -843 -591 -435 -238 -105"/>
    <weight gauge="guns" is="77 129 135 256 310 192"/>
    <weight gauge="defending-guns" is="-77 -74 -53 -43 -99 -6"/>
    <weight gauge="armour" is="2404 2000 2000 2000 2000 2000"/>
    <weight gauge="odds" is="33 33 266 471 268 33"/>
  </model>
</estimate>
