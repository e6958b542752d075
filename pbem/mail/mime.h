#ifndef PBEM_MAIL_MIME_H
#define PBEM_MAIL_MIME_H

#include <gmime/gmime.h>

#include "pbem/mail.h"

/* Starts GMime, the first time that it is needed. */
void mime_start(void);

#endif
