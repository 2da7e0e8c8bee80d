// The functions that library.ts calls, which gpu.h describes.
#define EXPORT_MEMORY
#include "vector.h"
