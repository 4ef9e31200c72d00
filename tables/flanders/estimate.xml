<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate" system="flanders" source="house"
          title="Who is winning in any scenario" games="1500" seed="1">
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
  <fitted table="units" digest="bf7cef1ddf282f5d"/>
  <fitted table="quality" digest="29fbf5bb16b8f891"/>
  <fitted table="losses" digest="93cd8281e17fdfba"/>
  <fitted table="figures" digest="d4d8fd03e212b0a3"/>
  <fitted table="lists-least" digest="3c3774c84f161965"/>
  <fitted table="lists-most" digest="1366f9c3e26d6c8c"/>

  <model mode="play" left="0 1 3 6 10 16"
         base="-9701 -10242 -8992 -8193 -7504 -5109">
    <weight gauge="time-to-spare" is="830 830 830 830 830 830"/>
    <weight gauge="ordered" is="805 805 805 805 805 1446"/>
    <weight gauge="unhindered" is="789 789 789 789 789 789"/>
    <weight gauge="close-share" is="7396 10934 13544 17628 12757 8555"/>
    <weight gauge="wide-share" is="43182 38348 18345 4390 973 2381"/>
    <weight gauge="promise" is="745 745 1281 822 1243 1863"/>
    <weight gauge="cleared" is="22438 27230 20497 19759 14132 8822"/>
    <weight gauge="all-promise" is="13729 13379 9542 1039 1039 3576"/>
    <weight gauge="held" is="12757 7706 3167 1125 550 550"/>
    <weight gauge="enough" is="25889 13576 10927 9684 5283 3242"/>
    <weight gauge="infantry" is="37 208 209 133 88 16"/>
    <weight gauge="defenders" is="-7 -42 -63 -57 -11 -15"/>
    <weight gauge="guns" is="40 40 40 40 45 40"/>
    <weight gauge="defending-guns" is="-11 -11 -11 -11 -24 -17"/>
    <weight gauge="armour" is="558 479 168 272 145 79"/>
    <weight gauge="odds" is="31 56 318 570 675 568"/>
    <weight gauge="unshelled" is="30 38 18 10 31 17"/>
    <weight gauge="defenders-unshelled" is="-79 -48 -29 -36 -26 -31"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16"
         base="-17738 -20027 -17386 -11977 -8702 -5615">
    <weight gauge="infantry" is="757 730 551 321 164 65"/>
    <weight gauge="defenders" is="-394 -328 -253 -173 -86 -56"/>
    <weight gauge="guns" is="40 40 40 40 45 40"/>
    <weight gauge="defending-guns" is="-11 -11 -11 -11 -25 -17"/>
    <weight gauge="armour" is="17 17 17 144 129 82"/>
    <weight gauge="odds" is="1374 1682 1602 1213 973 713"/>
  </model>
</estimate>
