package runner

import (
	"sync"
	"time"
)

// untilCommand is the wait of a worker that has nothing to do until its next command.
const untilCommand time.Duration = -1

// queue holds the commands for a goroutine that owns a worker of type W.
type queue[W spiralWorker | savannaWorker] struct {
	mutex    sync.Mutex
	commands []func(*W)
	closed   bool
	wake     chan struct{}
	done     chan struct{}
}

// start starts the goroutine. Between commands it calls work, which is told whether there were any,
// and returns how long it is until it has more to do.
func (q *queue[W]) start(w *W, work func(commanded bool) (wait time.Duration)) {
	q.wake, q.done = make(chan struct{}, 1), make(chan struct{})
	go func() {
		defer close(q.done)
		for {
			commands, closed := q.take()
			for _, command := range commands {
				command(w)
			}
			if closed {
				return
			}
			wait := work(len(commands) > 0)
			if wait == untilCommand {
				<-q.wake
			} else if wait > 0 {
				select {
				case <-q.wake:
				case <-time.After(wait):
				}
			}
		}
	}()
}

// send queues a command, and returns at once.
func (q *queue[W]) send(command func(*W)) {
	q.mutex.Lock()
	q.commands = append(q.commands, command)
	q.mutex.Unlock()
	select {
	case q.wake <- struct{}{}:
	default:
	}
}

// sendAndWait is send, but waits. It reports whether the command was carried out before Close.
func (q *queue[W]) sendAndWait(command func(*W)) bool {
	finished := make(chan struct{})
	q.send(func(w *W) {
		command(w)
		close(finished)
	})
	select {
	case <-finished:
		return true
	case <-q.done:
		return false
	}
}

func (q *queue[W]) take() (commands []func(*W), closed bool) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	commands, q.commands = q.commands, nil
	return commands, q.closed
}

// Close carries out the commands that are waiting, and then ends the goroutine.
func (q *queue[W]) Close() {
	q.mutex.Lock()
	q.closed = true
	q.mutex.Unlock()
	q.send(func(*W) {})
	<-q.done
}
