// The thread pool that Paddle's device contexts hold.
#pragma once
#include <future>

class ThreadPool {};
