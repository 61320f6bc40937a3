// A script in index.html explains any error that leaves the page blank.

import { start } from './shell/start';
import './styles/index.css';

await start();
