/* The sounds and tunes of both games by name, as each release numbers them differently. */
#ifndef IO_WOLF3D_SOUNDS_H
#define IO_WOLF3D_SOUNDS_H

/* Beside each is its name in id Software's source, less "SND". Most that neither game plays are
 * left out. */
typedef enum {
    SND_NONE,

    /* The player */
    SND_HIT_WALL,    /* HITWALL */
    SND_NO_WAY,      /* NOWAY */
    SND_DO_NOTHING,  /* DONOTHING */
    SND_PLAYER_DIES, /* PLAYERDEATH */
    SND_TAKE_DAMAGE, /* TAKEDAMAGE */
    SND_KNIFE,       /* ATKKNIFE */
    SND_PISTOL,      /* ATKPISTOL */
    SND_MACHINE_GUN, /* ATKMACHINEGUN */
    SND_CHAIN_GUN,   /* ATKGATLING */
    SND_YEAH,        /* YEAH */

    /* The floor */
    SND_DOOR_OPENS, /* OPENDOOR */
    SND_DOOR_SHUTS, /* CLOSEDOOR */
    SND_PUSHWALL,   /* PUSHWALL */
    SND_LEVEL_DONE, /* LEVELDONE */

    /* Pick-ups */
    SND_GET_KEY,         /* GETKEY */
    SND_GET_AMMO,        /* GETAMMO */
    SND_GET_AMMO_BOX,    /* GETAMMOBOX */
    SND_GET_MACHINE_GUN, /* GETMACHINE */
    SND_GET_CHAIN_GUN,   /* GETGATLING */
    SND_GET_FOOD,        /* HEALTH1 */
    SND_GET_FIRST_AID,   /* HEALTH2 */
    SND_GET_CROSS,       /* BONUS1 */
    SND_GET_CHALICE,     /* BONUS2 */
    SND_GET_CHEST,       /* BONUS3 */
    SND_GET_CROWN,       /* BONUS4 */
    SND_EXTRA_LIFE,      /* BONUS1UP */
    SND_SLURP,           /* SLURPIE */
    SND_GET_SPEAR,       /* GETSPEAR */

    /* Troops */
    SND_GUARD_ALERT,   /* HALT */
    SND_GUARD_FIRES,   /* NAZIFIRE */
    SND_SCREAM_1,      /* DEATHSCREAM1 */
    SND_SCREAM_2,      /* DEATHSCREAM2 */
    SND_SCREAM_3,      /* DEATHSCREAM3 */
    SND_SCREAM_4,      /* DEATHSCREAM4 */
    SND_SCREAM_5,      /* DEATHSCREAM5 */
    SND_SCREAM_6,      /* DEATHSCREAM6 */
    SND_SCREAM_7,      /* DEATHSCREAM7 */
    SND_SCREAM_8,      /* DEATHSCREAM8 */
    SND_SCREAM_9,      /* DEATHSCREAM9 */
    SND_OFFICER_ALERT, /* SPION */
    SND_OFFICER_DIES,  /* NEINSOVASS */
    SND_SS_ALERT,      /* SCHUTZAD */
    SND_SS_FIRES,      /* SSFIRE */
    SND_SS_DIES,       /* LEBEN */
    SND_DOG_ALERT,     /* DOGBARK */
    SND_DOG_BITES,     /* DOGATTACK */
    SND_DOG_DIES,      /* DOGDEATH */
    SND_MUTANT_DIES,   /* AHHHG */

    /* Bosses of both games */
    SND_BOSS_FIRES,   /* BOSSFIRE */
    SND_ROCKET_FIRED, /* MISSILEFIRE */
    SND_ROCKET_HITS,  /* MISSILEHIT */

    /* Wolfenstein's bosses */
    SND_HANS_ALERT,        /* GUTENTAG */
    SND_HANS_DIES,         /* MUTTI */
    SND_SCHABBS_ALERT,     /* SCHABBSHA */
    SND_SCHABBS_THROWS,    /* SCHABBSTHROW */
    SND_SCHABBS_DIES,      /* MEINGOTT */
    SND_FAKE_HITLER_ALERT, /* TOT_HUND */
    SND_FLAMETHROWER,      /* FLAMETHROWER */
    SND_FAKE_HITLER_DIES,  /* HITLERHA */
    SND_HITLER_ALERT,      /* DIE */
    SND_ARMOUR_STEPS,      /* MECHSTEP */
    SND_ARMOUR_BREAKS,     /* SCHEIST */
    SND_HITLER_DIES,       /* EVA */
    SND_GIFTMACHER_ALERT,  /* EINE */
    SND_GIFTMACHER_DIES,   /* DONNER */
    SND_GRETEL_ALERT,      /* KEIN */
    SND_GRETEL_DIES,       /* MEIN */
    SND_FETTGESICHT_ALERT, /* ERLAUBEN */
    SND_FETTGESICHT_DIES,  /* ROSE */

    /* Spear of Destiny's */
    SND_TRANS_ALERT,     /* TRANSSIGHT */
    SND_TRANS_DIES,      /* TRANSDEATH */
    SND_WILHELM_ALERT,   /* WILHELMSIGHT */
    SND_WILHELM_DIES,    /* WILHELMDEATH */
    SND_UBERMUTANT_DIES, /* UBERDEATH */
    SND_KNIGHT_ALERT,    /* KNIGHTSIGHT */
    SND_KNIGHT_FIRES,    /* KNIGHTMISSILE */
    SND_KNIGHT_DIES,     /* KNIGHTDEATH */
    SND_ANGEL_ALERT,     /* ANGELSIGHT */
    SND_ANGEL_FIRES,     /* ANGELFIRE */
    SND_ANGEL_TIRED,     /* ANGELTIRED */
    SND_ANGEL_DIES,      /* ANGELDEATH */
    SND_SPECTRE_ALERT,   /* GHOSTSIGHT */
    SND_SPECTRE_FADES,   /* GHOSTFADE */

    /* Menus and the tally */
    SND_MENU_HALF_STEP, /* MOVEGUN1 */
    SND_MENU_MOVE,      /* MOVEGUN2 */
    SND_MENU_CHOOSE,    /* SHOOT */
    SND_MENU_REFUSE,    /* SHOOTDOOR */
    SND_MENU_BACK,      /* ESCPRESSED */
    SND_TALLY_TICK,     /* ENDBONUS1 */
    SND_TALLY_DONE,     /* ENDBONUS2 */
    SND_TALLY_NONE,     /* NOBONUS */
    SND_TALLY_FULL,     /* PERCENT100 */

    SND_COUNT
} wolf_effect;

typedef enum {
    TUNE_FLOOR, /* That of the map being read. */
    TUNE_TITLE,
    TUNE_MENU,
    TUNE_TALLY,
    TUNE_VICTORY,
    TUNE_SCORES,
    TUNE_ENDING /* Over the end text, or Spear of Destiny's last pictures. */
} wolf_tune;

#endif
