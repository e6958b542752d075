/* How large each kind of input may be. */
#ifndef PBEM_IO_LIMITS_H
#define PBEM_IO_LIMITS_H

enum {
    MIB = 1024 * 1024,
    ORDER_FILE_MIB = 1,
    ORDER_FILE_LINES = 10000,
    SCENARIO_MIB = 16,
    SCENARIO_LEVELS = 32,
    MAIL_MIB = 25,
    LOG_MIB = 256,
    ACCENTS_ON_A_LETTER = 30,   /* as in Unicode's stream-safe format; more are dropped */
    COMPOSED_WORD_BYTES = 2048, /* a longer word is not put in NFC */
};

#endif
