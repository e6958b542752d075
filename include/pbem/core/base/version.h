#ifndef PBEM_VERSION_H
#define PBEM_VERSION_H

#define PBEM_VERSION "0.1.0"

#endif
