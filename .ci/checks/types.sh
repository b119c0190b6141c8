npm run types
