// The system calls whose results Paddle checks.
#pragma once
#include "c.h"

typedef unsigned mode_t, socklen_t, uid_t;
typedef int key_t;
typedef unsigned long pthread_t;
typedef struct __dirstream DIR;
typedef struct {
} pthread_mutex_t;
typedef struct {
} pthread_rwlock_t;
typedef struct {
} sigset_t;
typedef struct {
} cpu_set_t;
typedef struct {
  int si_signo, si_code, si_status;
  pid_t si_pid;
} siginfo_t;
struct stat {
  mode_t st_mode;
  off_t st_size;
};
struct dirent {
  unsigned char d_type;
  char d_name[256];
};
struct sockaddr {
  unsigned short sa_family;
};
struct in_addr {
  uint32_t s_addr;
};
struct sockaddr_in {
  unsigned short sin_family, sin_port;
  in_addr sin_addr;
};
struct addrinfo {
  int ai_flags, ai_family, ai_socktype, ai_protocol;
  socklen_t ai_addrlen;
  sockaddr *ai_addr;
  addrinfo *ai_next;
};
struct hostent {
  char *h_name, **h_addr_list;
};
struct pollfd {
  int fd;
  short events, revents;
};
struct sigaction {
  void (*sa_handler)(int);
  void (*sa_sigaction)(int, siginfo_t *, void *);
  sigset_t sa_mask;
  int sa_flags;
};

#define O_RDONLY 0
#define O_WRONLY 1
#define O_RDWR 2
#define O_CREAT 0100
#define O_EXCL 0200
#define O_TRUNC 01000
#define F_OK 0
#define R_OK 4
#define S_IFDIR 0040000
#define S_ISDIR(Mode) (((Mode) & 0170000) == S_IFDIR)
#define PROT_READ 1
#define PROT_WRITE 2
#define MAP_SHARED 1
#define MAP_PRIVATE 2
#define MAP_FAILED ((void *)-1)
#define RTLD_LAZY 1
#define RTLD_NOW 2
#define RTLD_LOCAL 0
#define RTLD_GLOBAL 0x100
#define AF_UNSPEC 0
#define AF_INET 2
#define AF_INET6 10
#define SOCK_STREAM 1
#define SOL_SOCKET 1
#define SO_REUSEADDR 2
#define SIGINT 2
#define SIGABRT 6
#define SIGBUS 7
#define SIGKILL 9
#define SIGSEGV 11
#define SIGTERM 15
#define SIGCHLD 17
#define SIGPIPE 13
#define SIG_DFL ((void (*)(int))0)
#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define F_SETFD 2
#define FD_CLOEXEC 1
#define SOCK_DGRAM 2
#define SO_LINGER 13
#define IPPROTO_TCP 6
#define INADDR_ANY 0u
#define SIOCGIFCONF 0x8912
#define AI_PASSIVE 1
#define AI_V4MAPPED 8
#define AI_ALL 16
#define AI_NUMERICSERV 0x400
#define P_PID 1
#define CLD_EXITED 1
#define CLD_KILLED 2
#define CLD_DUMPED 3
#define WNOHANG 1
#define WEXITED 4
#define WNOWAIT 0x1000000
#define WIFEXITED(Status) (((Status) & 0x7f) == 0)
#define WEXITSTATUS(Status) (((Status) & 0xff00) >> 8)

extern "C" {
int open(const char *, int, ...);
int close(int);
ssize_t read(int, void *, size_t);
ssize_t write(int, const void *, size_t);
off_t lseek(int, off_t, int);
int access(const char *, int);
int unlink(const char *);
int ftruncate(int, off_t);
int pipe(int *);
int dup2(int, int);
int fcntl(int, int, ...);
int stat(const char *, struct stat *);
int fstat(int, struct stat *);
int mkdir(const char *, mode_t);
char *getcwd(char *, size_t);
DIR *opendir(const char *);
dirent *readdir(DIR *);
int closedir(DIR *);
pid_t getpid();
pid_t fork();
pid_t vfork();
pid_t waitpid(pid_t, int *, int);
int kill(pid_t, int);
int sigemptyset(sigset_t *);
int sigaction(int, const struct sigaction *, struct sigaction *);
unsigned sleep(unsigned);
int usleep(unsigned);
long sysconf(int);
long syscall(long, ...);
int gethostname(char *, size_t);
int gettimeofday(timeval *, void *);
int ioctl(int, unsigned long, ...);
int waitid(int, unsigned, siginfo_t *, int);
int execl(const char *, const char *, ...);
void *mmap(void *, size_t, int, int, int, off_t);
int munmap(void *, size_t);
int mlock(const void *, size_t);
int munlock(const void *, size_t);
int shm_open(const char *, int, mode_t);
int shm_unlink(const char *);
void *dlopen(const char *, int);
void *dlsym(void *, const char *);
int dlclose(void *);
char *dlerror();
int socket(int, int, int);
int bind(int, const sockaddr *, socklen_t);
int connect(int, const sockaddr *, socklen_t);
int listen(int, int);
int accept(int, sockaddr *, socklen_t *);
int setsockopt(int, int, int, const void *, socklen_t);
ssize_t send(int, const void *, size_t, int);
ssize_t recv(int, void *, size_t, int);
int poll(pollfd *, unsigned long, int);
int getaddrinfo(const char *, const char *, const addrinfo *, addrinfo **);
hostent *gethostbyname(const char *);
int inet_pton(int, const char *, void *);
uint16_t htons(uint16_t);
char *inet_ntoa(in_addr);
void freeaddrinfo(addrinfo *);
int pthread_create(pthread_t *, const void *, void *(*)(void *), void *);
int pthread_join(pthread_t, void **);
pthread_t pthread_self();
int pthread_rwlock_init(pthread_rwlock_t *, const void *);
int pthread_rwlock_destroy(pthread_rwlock_t *);
int pthread_rwlock_rdlock(pthread_rwlock_t *);
int pthread_rwlock_wrlock(pthread_rwlock_t *);
int pthread_rwlock_unlock(pthread_rwlock_t *);
int pthread_mutex_lock(pthread_mutex_t *);
int pthread_mutex_unlock(pthread_mutex_t *);
}
