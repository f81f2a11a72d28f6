// In Next.js, a file that imports blitfx must start with 'use client'.
import { dissolve } from 'blitfx/dom';
import 'blitfx/elements';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';

const WORDS = ['sparkle', 'scatter', 'come back'];
const TASKS = ['Water the ferns', 'Return the telescope', 'Rewind the tapes'];

function Task({ text, onDelete }) {
  // React owns the row, so `remove` is a function that asks it to drop the row.
  const onClick = ({ target }) => dissolve(target.closest('li'), { remove: onDelete });
  return (
    <li>
      {text}
      <button type="button" onClick={onClick}>
        Delete
      </button>
    </li>
  );
}

function App() {
  const [tasks, setTasks] = useState(TASKS);
  const drop = (task) => setTasks((all) => all.filter((each) => each !== task));
  return (
    <>
      <h1>
        Make it{' '}
        <blitfx-morph hold={1.5} resize>
          {WORDS.map((word) => (
            <span key={word}>{word}</span>
          ))}
        </blitfx-morph>
      </h1>
      <ul>
        {tasks.map((task) => (
          <Task key={task} text={task} onDelete={() => drop(task)} />
        ))}
      </ul>
      <p>{tasks.length} to do</p>
    </>
  );
}

createRoot(document.querySelector('main')).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
