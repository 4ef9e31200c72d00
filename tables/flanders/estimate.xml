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
         base="-12332 -12251 -12083 -9756 -6209 -4035">
    <weight gauge="time-to-spare" is="1491 9355 6885 1454 1454 1454"/>
    <weight gauge="ordered" is="5701 9672 9028 3511 1224 1224"/>
    <weight gauge="unhindered" is="9485 11865 9111 4272 1392 1084"/>
    <weight gauge="close-share" is="26613 13948 8264 5373 3327 2200"/>
    <weight gauge="wide-share" is="11412 4694 5946 5215 2747 1744"/>
    <weight gauge="promise" is="914 914 914 914 914 914"/>
    <weight gauge="cleared" is="14350 16166 19200 17671 12992 8138"/>
    <weight gauge="all-promise" is="40036 24023 11690 7039 3456 2184"/>
    <weight gauge="held" is="20078 10796 6018 3435 1823 1119"/>
    <weight gauge="enough" is="16691 7379 1845 649 649 649"/>
    <weight gauge="infantry" is="230 311 276 201 150 94"/>
    <weight gauge="defenders" is="-7 -63 -106 -116 -76 -48"/>
    <weight gauge="guns" is="40 40 174 271 198 121"/>
    <weight gauge="defending-guns" is="-6 -27 -28 -21 -7 -6"/>
    <weight gauge="armour" is="760 718 610 418 269 164"/>
    <weight gauge="odds" is="30 244 440 497 370 239"/>
    <weight gauge="unshelled" is="10 15 36 37 11 10"/>
    <weight gauge="defenders-unshelled" is="-150 -77 -46 -43 -13 -8"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16"
         base="-19747 -16395 -13991 -10848 -6665 -3911">
    <weight gauge="infantry" is="797 675 489 314 201 126"/>
    <weight gauge="defenders" is="-563 -405 -317 -226 -134 -83"/>
    <weight gauge="guns" is="40 73 212 280 197 121"/>
    <weight gauge="defending-guns" is="-7 -34 -27 -21 -9 -6"/>
    <weight gauge="armour" is="738 691 592 381 268 170"/>
    <weight gauge="odds" is="1588 1314 1124 877 560 351"/>
  </model>
</estimate>
