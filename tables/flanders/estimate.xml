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
         base="-7351 -8370 -9600 -8198 -4797 -2702">
    <weight gauge="time-to-spare" is="1386 1460 3330 1386 1386 1386"/>
    <weight gauge="ordered" is="13129 17293 19855 14065 9351 5813"/>
    <weight gauge="unhindered" is="977 7611 10514 7898 5642 3459"/>
    <weight gauge="close-share" is="1007 1130 856 845 845 845"/>
    <weight gauge="wide-share" is="9842 6326 3804 5796 4705 2822"/>
    <weight gauge="promise" is="907 907 907 907 907 907"/>
    <weight gauge="cleared" is="3275 7937 13205 13754 8762 5371"/>
    <weight gauge="all-promise" is="18772 17817 10409 5095 1936 1163"/>
    <weight gauge="held" is="19278 10334 4748 2678 1424 874"/>
    <weight gauge="enough" is="18395 9383 2067 722 717 717"/>
    <weight gauge="infantry" is="147 165 159 139 89 46"/>
    <weight gauge="defenders" is="-197 -158 -129 -106 -55 -33"/>
    <weight gauge="guns" is="40 47 157 187 111 68"/>
    <weight gauge="defending-guns" is="-46 -28 -38 -51 -38 -24"/>
    <weight gauge="armour" is="458 581 558 439 266 157"/>
    <weight gauge="odds" is="30 118 235 313 232 149"/>
    <weight gauge="unshelled" is="93 119 132 92 29 13"/>
    <weight gauge="defenders-unshelled" is="-195 -100 -47 -23 -6 -6"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16"
         base="-5507 -9191 -9493 -9020 -5517 -2488">
    <weight gauge="infantry" is="746 608 446 330 175 75"/>
    <weight gauge="defenders" is="-843 -547 -373 -226 -104 -62"/>
    <weight gauge="guns" is="40 40 42 132 80 49"/>
    <weight gauge="defending-guns" is="-194 -150 -115 -109 -77 -49"/>
    <weight gauge="armour" is="524 624 687 535 337 189"/>
    <weight gauge="odds" is="178 664 868 841 606 389"/>
  </model>
</estimate>
