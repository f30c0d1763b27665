/* C11's aligned_alloc, which Windows lacks as its free() could not take the block. */
#ifndef OS_MEMORY_H
#define OS_MEMORY_H

#include <stdlib.h>

#ifdef _WIN32
#include <malloc.h>
#define os_aligned_alloc(alignment, bytes) _aligned_malloc(bytes, alignment)
#define os_aligned_free _aligned_free
#else
#define os_aligned_alloc aligned_alloc
#define os_aligned_free free
#endif

#endif
