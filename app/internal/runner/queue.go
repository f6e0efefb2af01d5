package runner

import (
	"sync"
	"time"
)

// untilOrdered is the wait of a worker with nothing to do.
const untilOrdered time.Duration = -1

// mailbox is where orders wait for a goroutine that owns a W.
type mailbox[W worker | hexWorker] struct {
	mutex  sync.Mutex
	orders []func(*W)
	closed bool
	wake   chan struct{}
	done   chan struct{}
}

// start starts the goroutine. Between orders it calls work, which is told whether there were any,
// and returns how long it is until it has more to do.
func (m *mailbox[W]) start(w *W, work func(ordered bool) (wait time.Duration)) {
	m.wake, m.done = make(chan struct{}, 1), make(chan struct{})
	go func() {
		defer close(m.done)
		for {
			orders, closed := m.take()
			for _, order := range orders {
				order(w)
			}
			if closed {
				return
			}
			if wait := work(len(orders) > 0); wait == untilOrdered {
				<-m.wake
			} else if wait > 0 {
				select {
				case <-m.wake:
				case <-time.After(wait):
				}
			}
		}
	}()
}

func (m *mailbox[W]) order(o func(*W)) {
	m.mutex.Lock()
	m.orders = append(m.orders, o)
	m.mutex.Unlock()
	select {
	case m.wake <- struct{}{}:
	default:
	}
}

// await is order, but waits. It reports whether the order was carried out before the end.
func (m *mailbox[W]) await(o func(*W)) bool {
	carriedOut := make(chan struct{})
	m.order(func(w *W) { o(w); close(carriedOut) })
	select {
	case <-carriedOut:
		return true
	case <-m.done:
		return false
	}
}

func (m *mailbox[W]) take() (orders []func(*W), closed bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	orders, m.orders = m.orders, nil
	return orders, m.closed
}

// Close carries out the orders that are waiting, and then ends the goroutine.
func (m *mailbox[W]) Close() {
	m.mutex.Lock()
	m.closed = true
	m.mutex.Unlock()
	m.order(func(*W) {})
	<-m.done
}
