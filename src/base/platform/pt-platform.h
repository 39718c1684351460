/* What depends on the operating system. Each folder beside this header implements it for one
 * family of systems, and no other code includes a system's headers. */

#pragma once

#include <gio/gio.h>
#include <stdio.h>

G_BEGIN_DECLS

/* Compiles a function twice, and lets the loader pick the wider vectors where there are any. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__SANITIZE_THREAD__)
#define PT_VECTORISED __attribute__ ((target_clones ("avx2", "default")))
#else
#define PT_VECTORISED
#endif

/* The process */

/* Makes the standard streams carry bytes unchanged, and a write beyond the limit on file sizes an
 * error and not the end of the process. Every program calls it first. */
void pt_platform_init (void);

/* Returns: (transfer full): the words that main() was given as @argv, in the encoding of GLib's
 * file names. */
GStrv pt_platform_dup_arguments (char **argv);

/* Returns: (transfer full) (nullable): the absolute path of the running program, with no link in
 * it. */
char *pt_platform_dup_program_path (void);

/* Makes large blocks go back to the system when they are freed. Left alone, glibc learns to keep
 * them, in a heap for each thread, which adds a third to the peak on a million edges. It suits a
 * program that does not allocate a picture for every frame. Call it before any thread starts. */
void pt_platform_return_large_blocks (void);

/* When the process is told to end, as by logging out or Ctrl+C, calls @func from the main loop and
 * then ends as it would have. Call it once at most. */
void pt_platform_before_termination (void (*func) (void));

/* Returns: (transfer full): a source that calls its GSourceFunc at Ctrl+C. Once it is destroyed,
 * Ctrl+C ends the process again. */
GSource *pt_platform_interrupt_source_new (void);

/* From now on allocations fail beyond @memory bytes, the process exits with @status after @seconds
 * of processor time, and a crash leaves no core file. */
void pt_platform_limit_process (gsize memory, guint seconds, int status);

/* From now on messages are in English, whatever the user's language. Call it before any thread
 * starts. */
void pt_platform_stop_translating (void);

/* Between these two calls the C library's multibyte text is UTF-8 on this thread, whatever the
 * user's locale. The second takes what the first returned. */
gpointer pt_platform_enter_utf8 (void);
void pt_platform_leave_utf8 (gpointer before);

/* Streams */

/* Returns: (transfer full): standard input. Closing the stream leaves that open. */
GInputStream *pt_platform_open_stdin (void);

/* Returns: a path that leads to the file behind @stream, which is stdin or stdout. */
const char *pt_platform_get_stream_path (FILE *stream);

gboolean pt_platform_is_terminal (FILE *stream);

/* Returns: (nullable): a stream that reads @text, which must outlive it. Close it with fclose(). */
FILE *pt_platform_open_text (char *text);

/* For a library that reads only from a path: copies standard input to a file that only this user
 * can read, in memory where the system has a folder for that. @id is unique.
 *
 * Returns: (transfer full): its path, or NULL. */
char *pt_platform_save_input (const char *id);

/* Deletes that file, if it exists. Another process may do so. */
void pt_platform_delete_input (const char *id);

/* Files */

/* Returns: the printable characters that a file's name cannot hold. */
const char *pt_platform_get_name_delimiters (void);

/* Does what pt_file_save() promises, for a local file. @error gives only the cause. */
gboolean pt_platform_save_file (const char *path, GBytes *bytes, GError **error);

typedef struct _PtFolderLock PtFolderLock;

/* Locks the folder at @path until it is unlocked or the process ends, in whatever way. The holder
 * may empty and delete it. On a file system without locks this succeeds for everyone.
 *
 * Returns: the lock; or NULL, with errno set: to EWOULDBLOCK if another has it. */
PtFolderLock *pt_platform_lock_folder (const char *path);
void pt_platform_unlock_folder (PtFolderLock *lock);

G_END_DECLS
