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
         base="-9701 -10243 -8993 -8187 -7490 -5102">
    <weight gauge="time-to-spare" is="830 830 830 830 830 830"/>
    <weight gauge="ordered" is="805 805 805 805 805 1445"/>
    <weight gauge="unhindered" is="789 789 789 789 789 789"/>
    <weight gauge="close-share" is="7463 10997 13553 17613 12748 8550"/>
    <weight gauge="wide-share" is="43119 38283 18330 4408 1009 2403"/>
    <weight gauge="promise" is="745 745 1285 823 1240 1859"/>
    <weight gauge="cleared" is="22438 27294 20541 19841 14184 8859"/>
    <weight gauge="all-promise" is="13723 13342 9524 1039 1039 3583"/>
    <weight gauge="held" is="12757 7702 3167 1123 550 550"/>
    <weight gauge="enough" is="25889 13576 10924 9683 5282 3241"/>
    <weight gauge="infantry" is="37 208 209 134 88 16"/>
    <weight gauge="defenders" is="-7 -42 -63 -57 -11 -15"/>
    <weight gauge="guns" is="40 40 40 40 45 40"/>
    <weight gauge="defending-guns" is="-11 -11 -11 -11 -24 -17"/>
    <weight gauge="armour" is="558 478 168 271 145 78"/>
    <weight gauge="odds" is="31 56 318 568 672 567"/>
    <weight gauge="unshelled" is="30 38 18 10 32 17"/>
    <weight gauge="defenders-unshelled" is="-79 -47 -29 -36 -26 -31"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16"
         base="-17759 -20035 -17385 -11969 -8695 -5607">
    <weight gauge="infantry" is="756 730 551 321 165 65"/>
    <weight gauge="defenders" is="-393 -328 -253 -173 -86 -56"/>
    <weight gauge="guns" is="40 40 40 40 45 40"/>
    <weight gauge="defending-guns" is="-11 -11 -11 -11 -25 -17"/>
    <weight gauge="armour" is="17 17 17 144 129 82"/>
    <weight gauge="odds" is="1377 1683 1602 1212 971 712"/>
  </model>
</estimate>
