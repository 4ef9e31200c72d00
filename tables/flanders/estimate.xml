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
    shelled                the share of his infantry that is under a sheaf
    defenders-shelled      the share of the defenders -->
  <fitted table="units" digest="bf7cef1ddf282f5d"/>
  <fitted table="quality" digest="29fbf5bb16b8f891"/>
  <fitted table="losses" digest="93cd8281e17fdfba"/>
  <fitted table="figures" digest="d4d8fd03e212b0a3"/>
  <fitted table="lists-least" digest="3c3774c84f161965"/>
  <fitted table="lists-most" digest="1366f9c3e26d6c8c"/>

  <model mode="play" left="0 1 3 6 10 16"
         base="-10163 -10603 -9106 -8423 -7730 -5414">
    <weight gauge="time-to-spare" is="830 830 830 830 830 830"/>
    <weight gauge="ordered" is="805 805 831 805 805 1548"/>
    <weight gauge="unhindered" is="789 789 789 789 789 789"/>
    <weight gauge="close-share" is="7134 10840 13493 17638 12760 8586"/>
    <weight gauge="wide-share" is="43326 38421 18269 4415 1063 2579"/>
    <weight gauge="promise" is="745 745 1270 785 1323 2018"/>
    <weight gauge="cleared" is="26008 28106 20477 19845 14499 9097"/>
    <weight gauge="all-promise" is="15007 13710 9637 1039 1039 3808"/>
    <weight gauge="held" is="13088 7792 3207 1243 550 550"/>
    <weight gauge="enough" is="25633 13522 10884 9653 5264 3230"/>
    <weight gauge="infantry" is="65 238 224 143 112 29"/>
    <weight gauge="defenders" is="-33 -68 -82 -76 -27 -27"/>
    <weight gauge="guns" is="40 40 40 40 47 40"/>
    <weight gauge="defending-guns" is="-11 -11 -11 -11 -22 -16"/>
    <weight gauge="armour" is="574 484 168 273 158 87"/>
    <weight gauge="odds" is="31 87 332 593 691 583"/>
    <weight gauge="shelled" is="-38 -35 -13 -11 -30 -22"/>
    <weight gauge="defenders-shelled" is="168 59 12 15 31 30"/>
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
